// The browser version as any static web host would serve it: from a sub-folder, on loopback.

import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';

export const BUILT = resolve(process.env.FATHOM_WEB ?? 'target/web');
const FOLDER = '/games/fathom/';
const TYPES = {
  '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.json': 'application/json',
};

export class Site {
  /** By name. A test may change them. */
  files = new Map(readdirSync(BUILT).map((name) => [name, readFileSync(join(BUILT, name))]));
  /** The paths that have been asked for and do not exist. */
  missed = [];

  /** It is closed when the test ends. */
  static async start(t) {
    const site = new Site();
    site.server = createServer((request, response) => site.#answer(request, response));
    await once(site.server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${site.server.address().port}${FOLDER}`;
    t.after(() => site.close());
    return site;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  edit(name, from, to) {
    this.files.set(name, Buffer.from(this.files.get(name).toString().replace(from, to)));
  }

  get gzippedBytes() {
    return [...this.files.values()].reduce((sum, bytes) => sum + gzipSync(bytes, { level: 9 }).length, 0);
  }

  #answer({ url }, response) {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || 'index.html' : '';
    if (this.files.has(name)) {
      response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
      response.end(this.files.get(name));
    } else {
      this.missed.push(url);
      response.writeHead(404).end();
    }
  }
}
