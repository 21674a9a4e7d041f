// What a host will not take from the network, while a game goes on.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { after, test } from 'node:test';

import WebSocket from 'ws';

import { Host, NAME, scratch, until } from './host.js';
import { Phone, launchChromium } from './phone.js';
import { GAMES, hosting, playToTheEnd } from './playing.js';

const browser = await launchChromium();
after(() => browser.close());

/** Sends some bytes, and returns all that comes back before the host hangs up. */
async function ask(host, bytes) {
  const socket = connect(host.port, '127.0.0.1').on('error', () => {});
  let answer = '';
  socket.setEncoding('latin1').on('data', (text) => (answer += text));
  socket.write(bytes);
  await new Promise((resolve) => socket.on('close', resolve));
  return answer;
}

function get(host, path, name = host.address, more = '') {
  return ask(host, `GET ${path} HTTP/1.1\r\nHost: ${name}\r\n${more}\r\n`);
}

/** Opens a socket as the page does, sends some messages, and returns those that come until it is closed. */
async function call(host, ...messages) {
  const socket = new WebSocket(`ws://${host.address}/socket`, { origin: `http://${host.address}` });
  const answers = [];
  socket.on('message', (data) => answers.push(String(data))).on('error', () => {});
  await once(socket, 'open');
  for (const message of messages) {
    socket.send(message);
  }
  await new Promise((resolve) => socket.on('close', resolve));
  return answers.filter((answer) => answer !== '"busy"');
}

function hello(code, changes = {}) {
  const view = { width: 390, height: 844, is_touch: true };
  return JSON.stringify({ hello: { code, ticket: 'A'.repeat(20), view, kept: {}, ...changes } });
}

test('bad callers are refused or bounded while a game goes on', async (t) => {
  const host = await Host.start(t, hosting('sea-duel', '--guests 1'));
  const phone = await Phone.join(t, browser, host.page(), 'Ann', 'Ship');
  await phone.tap('Ready');

  await t.test('100 idle connections do not stop a tap or a reload, and are hung up on', async () => {
    const idle = Array.from({ length: 100 }, () => ask(host, ''));
    await phone.tapRegion('move-n');
    await phone.page.reload();
    await phone.sees('Fuel 17');
    assert.deepEqual(new Set(await Promise.all(idle)), new Set(['']));
  });

  await t.test('wrong codes learn nothing, and are looked at two a second', async () => {
    const started = Date.now();
    const answers = await Promise.all([0, 1, 2, 3].map((guess) => call(host, hello(`00000${guess}`))));
    assert.ok(Date.now() - started >= 1500);
    assert.deepEqual(new Set(answers.flat()), new Set(['{"goodbye":{"cause":"wrong_code"}}']));
    const ticket = await phone.page.evaluate(() => JSON.parse(localStorage['fathom.ticket']));
    assert.deepEqual(await call(host, hello('000000', { ticket })), answers[0]);
  });

  await t.test('a foreign origin or name is refused', async () => {
    const upgrade = 'Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';
    for (const origin of ['Origin: http://example.org\r\n', 'Origin: null\r\n', 'Origin: http://127.0.0.1:1\r\n', '']) {
      assert.match(await get(host, '/socket', host.address, upgrade + origin), /^HTTP\/1.1 403/);
    }
    assert.match(await get(host, '/', 'example.org'), /^HTTP\/1.1 403/);
    assert.match(await get(host, '/socket', 'example.org', `${upgrade}Origin: http://example.org\r\n`), /^HTTP\/1.1 403/);
  });

  await t.test('only the page is served, under its policy', async () => {
    assert.match(await get(host, '/'), /^HTTP\/1.1 200.*Content-Security-Policy: default-src 'none'; script-src 'self';/s);
    for (const path of ['/../Cargo.toml', '/%2e%2e/', '//', '/saves/sea-duel.unfinished-1.save', '/settings.toml']) {
      assert.match(await get(host, path), /^HTTP\/1.1 404/, path);
    }
    assert.match(await ask(host, `POST / HTTP/1.1\r\nHost: ${host.address}\r\n\r\n`), /^HTTP\/1.1 405/);
  });

  await t.test('garbage and oversized messages end their connections', async () => {
    assert.equal(await ask(host, '\x16\x03\x01junk\r\n\r\n'), '');
    assert.match(await ask(host, 'GET /'.padEnd(8192, 'a')), /^HTTP\/1.1 431/);
    const oversized = hello(host.code, { kept: { name: 'a'.repeat(1024) } });
    for (const message of ['junk', '{}', Buffer.from([1, 2, 3]), '{"gesture":{"down":[1,1]}}', oversized, 'a'.repeat(1 << 22)]) {
      assert.deepEqual(await call(host, message), []);
    }
    assert.match((await call(host, hello(host.code, { ticket: '../x' })))[0], /a ticket is 16 to 64 letters/);
  });

  await playToTheEnd(phone.page, GAMES['sea-duel'].regions);
  assert.deepEqual(host.all('joined').map(({ name }) => name), ['Guest']);
});

test('a page with a wrong code says so, and takes the right one', async (t) => {
  const host = await Host.start(t, 'sea-duel');
  const phone = await Phone.open(t, browser, `http://${NAME}:${host.port}/#000000`);
  await phone.curtain('did not take the code 000000');
  assert.ok(!JSON.stringify(phone.received).includes('Sea'));
  await phone.page.getByLabel('The code').fill(host.code);
  await phone.tap('Join');
  await phone.sees('Sea Duel: lobby');
});

test('it works in a folder behind nginx with TLS, as docs/link.md sets that up', async (t) => {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const host = await Host.start(t, hosting('sea-duel', `--guests 1 --public-url https://games.example.org:${port}/fathom`));
  assert.equal(host.url, `https://games.example.org:${port}/fathom/#${host.code}`);

  const folder = scratch(t);
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=games.example.org -keyout key.pem -out cert.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${folder};`);
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${folders.join(' ')}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location /fathom/ {
          proxy_pass http://${host.address}/;
          proxy_http_version 1.1;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $http_connection;
          proxy_set_header Host $host;
        }
      }
    }`);
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  t.after(() => nginx.kill('SIGKILL'));
  await until('nginx', () => once(connect(port, '127.0.0.1').end(), 'connect').then(() => true, () => false));

  const phone = await Phone.join(t, browser, host.url, 'Ann', 'Ship', { ignoreHTTPSErrors: true });
  await phone.tap('Ready');
  await playToTheEnd(phone.page, GAMES['sea-duel'].regions);
  await host.event('over');
});
