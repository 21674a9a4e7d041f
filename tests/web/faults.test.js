// Reloads, sleep, bad lines and a dead host. In Sea Duel each move that is written down costs one
// fuel, so the fuel counts the taps that have taken effect.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { setTimeout as rest } from 'node:timers/promises';

import { Host, Proxy, until } from './host.js';
import { Phone, launchChromium } from './phone.js';

const SAVE = 'saves/sea-duel.unfinished-1.save';

const browser = await launchChromium();
after(() => browser.close());

/** Ann has the ship, by way of a proxy, and Bo has the sub. */
async function duel(t, delay) {
  const host = await Host.start(t, 'sea-duel --seed 1 --set speed=fast');
  const proxy = await Proxy.start(t, host.port, delay);
  const ann = await Phone.join(t, browser, host.page(proxy.port), 'Ann', 'Ship');
  const bo = await Phone.join(t, browser, host.page(), 'Bo', 'Sub');
  await ann.tap('Ready');
  await bo.tap('Ready');
  await ann.sees('Fuel 18');
  return { host, proxy, ann, bo };
}

function untilSaved(host, draft) {
  const hasIt = () => readFileSync(join(host.home, SAVE), 'utf8').includes(`handset2.draft ${draft}\n`);
  return until(`the draft "${draft}"`, hasIt, 30_000);
}

describe('no input is lost or doubled', { concurrency: 2 }, () => {
  test('by a page that is frozen for a minute, which holds nobody up', async (t) => {
    const { host, ann, bo } = await duel(t);
    const session = await ann.page.context().newCDPSession(ann.page);
    await ann.tapRegion('move-n');
    // A page that is stopped in the debugger runs no timer and hears of no message, as in a pocket.
    await session.send('Debugger.enable');
    await session.send('Debugger.pause');
    const minute = rest(60_000);
    await bo.sees('Waiting for Ann, who is away.');
    await bo.tapRegion('move-w');
    await bo.sees('Fuel 17');
    await minute;
    await session.send('Debugger.resume');
    await until('Ann to be back', async () => !(await bo.words()).includes('away'));
    await ann.curtain();
    await ann.tapRegion('move-e');
    await untilSaved(host, 'move-n move-e');
  });

  test('by 150 ms of delay, or a reload with a tap on its way', async (t) => {
    const { host, proxy, ann } = await duel(t, 150);
    await ann.tapRegion('move-n');
    await ann.page.reload();
    await ann.sees('Fuel 17');
    proxy.swallows = 'host';
    await ann.tapRegion('move-e');
    await ann.page.goto('about:blank');
    proxy.cut();
    await ann.page.goto(host.page(proxy.port));
    await ann.sees('Fuel 16');
    await ann.tapRegion('fire-w');
    await untilSaved(host, 'move-n move-e fire-w');
    assert.equal(host.all('joined').length, 2);
  });

  test('by a change of network, whether the tap or its answer was lost', async (t) => {
    const { host, proxy, ann } = await duel(t);
    proxy.swallows = 'page';
    await ann.tapRegion('move-n');
    await untilSaved(host, 'move-n');
    proxy.cut();
    await ann.sees('Fuel 17');

    // This line only goes silent, so the page has to notice that by itself.
    proxy.swallows = 'both';
    await ann.tapRegion('move-e');
    await ann.curtain('Calling the host again');
    proxy.cut();
    await ann.sees('Fuel 16');
    await ann.tapRegion('fire-w');
    await untilSaved(host, 'move-n move-e fire-w');
  });

  test('by a host that is killed and brought back', async (t) => {
    const { host, ann, bo } = await duel(t);
    await ann.tapRegion('move-n');
    await ann.sees('Fuel 17');
    await untilSaved(host, 'move-n');
    await host.kill();
    await ann.curtain('Calling the host again');
    const again = await Host.start(t, `${SAVE} --listen 127.0.0.1`, host.home);
    assert.equal(again.url, host.url);
    await Promise.all([ann.curtain(), bo.curtain()]);
    await ann.tapRegion('move-e');
    await untilSaved(again, 'move-n move-e');
    assert.deepEqual(again.all('joined').map(({ name }) => name).sort(), ['Ann', 'Bo']);
  });

  test('by scanning the code again, which opens another tab', async (t) => {
    const { host, proxy, ann } = await duel(t);
    await ann.tapRegion('move-n');
    const tab = await ann.page.context().newPage();
    await tab.goto(host.page(proxy.port));
    await ann.curtain('open in another tab');
    await tab.locator('[data-region="move-e"]').tap();
    await untilSaved(host, 'move-n move-e');
  });
});
