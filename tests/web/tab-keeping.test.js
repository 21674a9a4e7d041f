// What the browser version keeps, and how it behaves as a page among others.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { until } from './host.js';
import { launchChromium } from './phone.js';
import { playToTheEnd } from './playing.js';
import { Site } from './site.js';
import { Tab, withShortGames } from './tab.js';

const browser = await launchChromium();
after(() => browser.close());

/** Of Starfleet, which nobody can lose in a few turns. */
async function playTurn(tab, number) {
  await tab.sees(`Turn ${number}`);
  await tab.tapRegion('go');
  await tab.sees(`Turn ${number + 1}`);
}

const isCached = (tab) => tab.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).active));

test('a reload keeps the game, with the orders that are half written', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, `${site.url}#sea-duel`, 'phone', { before: withShortGames });
  for (const label of ['End 1st segment', 'Start the battle', 'End 1st segment']) {
    await tab.tap(label);
  }
  await tab.button('Start the battle').waitFor();
  await tab.page.reload();
  await tab.button('Start the battle').waitFor();
  await tab.sees('Battle 2');
  assert.equal((await tab.unfinishedGames()).length, 1);
});

test('a tab that is ended with no warning has saved its last turn', async (t) => {
  const site = await Site.start(t);
  site.edit('main.js', 'tab.keep();', '');
  const tab = await Tab.visit(t, browser, `${site.url}#starfleet`);
  await playTurn(tab, 1);
  const next = await tab.beside('about:blank');
  await tab.page.close();
  await next.page.goto(site.url);
  await next.tap('Continue');
  await next.sees('Turn 2');
});

test('it asks nothing of anywhere else, and starts offline', async (t) => {
  const site = await Site.start(t);
  const asked = [];
  const before = (page) => page.context().on('request', (request) => asked.push(request.url()));
  const tab = await Tab.visit(t, browser, `${site.url}#starfleet`, 'desktop', { before });
  await playTurn(tab, 1);
  await isCached(tab);
  assert.deepEqual([asked.filter((url) => !url.startsWith(site.url)), site.missed], [[], []]);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual([errors, JSON.parse(data).display], [[], 'standalone']);

  site.close();
  const offline = await tab.beside(`${site.url}#starfleet`);
  await playTurn(offline, 2);
});

test('a new version replaces the cached one, and keeps the saves', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, `${site.url}#starfleet`);
  await playTurn(tab, 1);
  await isCached(tab);
  site.edit('index.html', '<body', '<body data-is-new');
  site.edit('offline.js', /const VERSION = '\w+'/, "const VERSION = 'next'");
  await tab.page.reload();
  const caches = () => tab.page.evaluate(() => window.caches.keys());
  await until('the new version', async () => (await caches()).every((name) => name.endsWith(' next')));
  site.close();
  await tab.page.reload();
  await tab.sees('Turn 2');
  assert.equal(await tab.page.locator('[data-is-new]').count(), 1);
});

test("the browser's Back goes back a page, and the address follows the game", async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, site.url, 'phone');
  await tab.tap('TrackAngel');
  await tab.tap('Play the computer');
  await tab.page.waitForURL(`${site.url}#trackangel`);
  await tab.tap('Menu');
  await tab.sees('Download a save');
  await tab.page.goBack();
  await tab.button('Handheld').waitFor();
  await tab.page.goBack();
  await tab.sees('Fathom for the desktop');
  assert.equal(tab.page.url(), site.url);
  assert.doesNotMatch(await tab.words(), /Join|Host a/);

  await tab.page.goto(`${site.url}#chess`);
  await tab.sees('chess');
});

test('two tabs that play on from one save each keep a game of their own', async (t) => {
  const site = await Site.start(t);
  const first = await Tab.visit(t, browser, `${site.url}#starfleet`);
  await playTurn(first, 1);
  const second = await first.beside(`${site.url}#starfleet`);
  await playTurn(second, 2);
  await playTurn(second, 3);
  await first.page.bringToFront();
  await playTurn(first, 2);
  assert.equal((await first.unfinishedGames()).length, 2);
  for (const [tab, words] of [[first, 'Turn 3'], [second, 'Turn 4']]) {
    await tab.page.bringToFront();
    await tab.page.reload();
    await tab.sees(words);
  }
});

/** Each runs in the page before it loads. */
const SPOILT_STORAGE = {
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage[size] = 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
  forbidden: () => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};

for (const [state, spoil] of Object.entries(SPOILT_STORAGE)) {
  test(`storage that is ${state} gives a notice, and play goes on`, async (t) => {
    const site = await Site.start(t);
    const tab = await Tab.visit(t, browser, `${site.url}#starfleet`, 'desktop', { before: (page) => page.addInitScript(spoil) });
    const noticed = tab.sees('storage is full, or is turned off');
    await playTurn(tab, 1);
    await noticed;
    await playTurn(tab, 2);
  });
}

test('a hidden tab stands still, and an idle one draws nothing', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, `${site.url}#trackangel`, 'phone', { before: withShortGames });
  await playToTheEnd(tab.pointer, ['go']);
  await tab.tap('Menu');
  await tab.sees('Download a save');
  // Runs in the page, and counts the calls of a method through 30 frames.
  const callsOf = (name) => tab.page.evaluate(async (method) => {
    const owner = method === 'tick' ? (await import('./fathom.js')).Tab : CanvasRenderingContext2D;
    const real = owner.prototype[method];
    let calls = 0;
    owner.prototype[method] = function (...args) {
      calls += 1;
      return real.apply(this, args);
    };
    for (let frame = 0; frame < 30; frame += 1) {
      await new Promise(requestAnimationFrame);
    }
    return calls;
  }, name);
  await until('a spell with no drawing', async () => await callsOf('save') === 0, 20_000);
  assert.ok(await callsOf('tick') > 0);
  await tab.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  assert.equal(await callsOf('tick'), 0);
});

test('a failure to load, or a fault of the program, is told in words', async (t) => {
  for (const [spoil, words] of [
    [(site) => site.files.delete('fathom_bg.wasm'), 'could not be loaded: the server answered 404'],
    [(site) => site.files.set('fathom_bg.wasm', Buffer.from('<html>')), 'could not be loaded: WebAssembly'],
    [(site) => site.files.delete('display.js'), 'could not be loaded. Check the connection'],
    [(site) => site.edit('main.js', 'tab.do_chores();', 'throw new WebAssembly.RuntimeError("unreachable");'), 'has stopped'],
  ]) {
    const site = await Site.start(t);
    spoil(site);
    const tab = await Tab.visit(t, browser, site.url);
    await tab.curtain(words);
    await tab.button('Reload').waitFor();
  }
});
