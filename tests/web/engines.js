// Games in Firefox and WebKit: as a guest, and in the browser version. `tools/check-web engines` runs these.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { Host, NAME, until } from './host.js';
import { UPRIGHT, onThePath } from './phone.js';
import { GAMES, hosting, playToTheEnd } from './playing.js';
import { Site } from './site.js';
import { SHORT_GAMES } from './tab.js';

/** `page` needs only `goto`, `evaluate`, `touchscreen.tap` and `screenshot`. */
async function finish(name, page, game) {
  await playToTheEnd(page, GAMES[game].regions);
  assert.match(await page.evaluate(() => document.getElementById('words').textContent), /You won|You lost|A draw/);
  if (process.env.PICTURES) {
    writeFileSync(join(process.env.PICTURES, `${name}.png`), await page.screenshot());
  }
}

async function playAlone(t, engine, page, game) {
  const site = await Site.start(t);
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), SHORT_GAMES);
  await page.goto(`${site.url}#${game}`);
  await finish(`${engine}-alone`, page, game);
}

async function play(engine, page, host, game) {
  await page.goto(host.page());
  const findReady = () => document.querySelector('[aria-label="Ready"]')?.getBoundingClientRect().toJSON();
  const { x, y } = await until('the lobby', () => page.evaluate(findReady));
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.touchscreen.tap(Math.round(x + 20), Math.round(y + 20));
  await finish(engine, page, game);
  await host.event('over');
}

test('games in Firefox', async (t) => {
  const host = await Host.start(t, hosting('trackangel', '--guests 1'));
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onThePath('firefox-esr'),
    extraPrefsFirefox: { 'network.dns.localDomains': NAME, 'dom.security.https_first': false, 'network.proxy.type': 0 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(UPRIGHT);
  await play('firefox', page, host, 'trackangel');
  await playAlone(t, 'firefox', page, 'sea-duel');
});

test('games in WebKit', async (t) => {
  const host = await Host.start(t, hosting('sea-duel', '--guests 1'));
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  t.after(() => process.kill(-driver.pid));

  const command = async (path, body) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    return (await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json()).value;
  };
  await until('the driver', () => command('/status').catch(() => null));
  // WebKit cannot be told what a name stands for, so the host is also its proxy.
  const capabilities = { alwaysMatch: { proxy: { proxyType: 'manual', httpProxy: host.address, noProxy: ['127.0.0.1'] } } };
  const session = `/session/${(await command('/session', { capabilities })).sessionId}`;
  await command(`${session}/window/rect`, { width: 500, height: 900 });

  // This WebKit has no touch screen to give, so the taps are a mouse's.
  const tap = (x, y) => command(`${session}/actions`, {
    actions: [{
      type: 'pointer',
      id: 'mouse',
      actions: [{ type: 'pointerMove', x, y }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }],
    }],
  });
  const page = {
    goto: (url) => command(`${session}/url`, { url }),
    evaluate: (script, ...args) => command(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    touchscreen: { tap },
    screenshot: async () => Buffer.from(await command(`${session}/screenshot`), 'base64'),
  };
  await play('webkit', page, host, 'sea-duel');
  await playAlone(t, 'webkit', page, 'trackangel');
});
