// A headless host as a process, and a proxy that spoils its connections. All of it stays on loopback.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as rest } from 'node:timers/promises';

export const FATHOM = resolve(process.env.FATHOM ?? 'target/debug/fathom');
/** Loopback is a secure context, and a laptop on a local network is not. This name stands for one. */
export const NAME = 'lan.test';
const PATIENCE_MS = 120_000;

/** Polls until something is truthy, and returns it. */
export async function until(what, look, patience = PATIENCE_MS) {
  const deadline = Date.now() + patience;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) {
      return found;
    }
    await rest(15);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A folder that is removed when a test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'fathom-web-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export class Host {
  events = [];
  messages = '';

  /** It is killed when the test ends. */
  static async start(t, words, home = scratch(t)) {
    const host = new Host();
    const listen = words.includes('--listen') ? [] : ['--listen', '127.0.0.1:0'];
    host.home = home;
    host.process = spawn(FATHOM, ['host', '--headless', ...words.split(' '), ...listen], {
      cwd: home,
      env: { ...process.env, FATHOM_HOME: home },
    });
    t.after(() => host.kill());
    createInterface(host.process.stdout).on('line', (line) => host.events.push(JSON.parse(line)));
    host.process.stderr.setEncoding('utf8').on('data', (text) => (host.messages += text));
    const { address, code, url } = await host.event('listening');
    return Object.assign(host, { address, code, url, port: Number(address.split(':').pop()) });
  }

  /** The page as a phone on the local network opens it. */
  page(port = this.port) {
    return `http://${NAME}:${port}/#${this.code}`;
  }

  all(kind) {
    return this.events.filter(({ event }) => event === kind);
  }

  /** Waits for the first event of a kind, or a later one. */
  event(kind, number = 1) {
    return until(`the host to say ${kind}: ${this.messages}`, () => this.all(kind)[number - 1]);
  }

  async kill() {
    if (this.process.exitCode === null && this.process.signalCode === null) {
      this.process.kill('SIGKILL');
      await once(this.process, 'exit');
    }
  }
}

export class Proxy {
  /** The bytes that it has carried, both ways. */
  bytes = 0;
  /** While it is set, bytes towards `host`, `page` or `both` vanish, and nobody is told. */
  swallows = null;
  #sockets = new Set();

  static async start(t, port, delay = 0) {
    const proxy = new Proxy();
    const server = createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', noDelay: true });
      proxy.#carry(near, far, 'host', delay);
      proxy.#carry(far, near, 'page', delay);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => {
      server.close();
      proxy.cut();
    });
    proxy.port = server.address().port;
    return proxy;
  }

  /** Breaks every connection, with whatever is on its way. */
  cut() {
    for (const socket of this.#sockets) {
      socket.destroy();
    }
    this.swallows = null;
  }

  #carry(from, to, towards, delay) {
    const later = (step) => (delay > 0 ? setTimeout(step, delay) : step());
    this.#sockets.add(from);
    from.on('data', (bytes) => {
      this.bytes += bytes.length;
      if (![towards, 'both'].includes(this.swallows)) {
        later(() => to.write(bytes));
      }
    });
    from.on('error', () => from.destroy());
    from.on('close', () => {
      this.#sockets.delete(from);
      later(() => to.end());
    });
  }
}
