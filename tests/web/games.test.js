// Whole games, by taps.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Host } from './host.js';
import { Phone, launchChromium } from './phone.js';
import { GAMES, hosting, playToTheEnd } from './playing.js';

const browser = await launchChromium();
after(() => browser.close());

for (const [game, { seats, regions }] of Object.entries(GAMES)) {
  test(`two phones play ${game} to its end, and one looks at the review`, async (t) => {
    const host = await Host.start(t, hosting(game));
    const ann = await Phone.join(t, browser, host.page(), 'Ann', seats[0]);
    const bo = await Phone.join(t, browser, host.page(), 'Bo', seats[1], { viewport: { width: 844, height: 390 } });
    assert.equal(await ann.page.evaluate(() => isSecureContext), false);
    await ann.tap('Ready');
    await ann.sees('Waiting for Bo.');
    assert.deepEqual(host.all('started'), []);
    await bo.tap('Ready');

    const taps = await Promise.all([ann, bo].map(({ page }) => playToTheEnd(page, regions)));
    assert.ok(Math.min(...taps) >= 3, String(taps));
    const { winner } = await host.event('over');
    for (const [side, phone] of [ann, bo].entries()) {
      await phone.sees(winner === null ? 'A draw' : winner === side ? 'You won' : 'You lost');
    }
    await ann.tap('Review');
    await ann.tap('Later');
    await ann.sees('2 of ');
  });
}

test('eight phones play Captain Sonar in real time', async (t) => {
  const host = await Host.start(t, 'captain-sonar --guests 8 --seed 1 --set mode=realtime --set map=deeps --set limit=4');
  const stations = {
    'Captain': GAMES['captain-sonar'].regions,
    'First Mate': ['silence', 'drone'],
    'Engineer': ['cross', 'go'],
    'Radio Operator': [],
  };
  const crew = [];
  for (const side of ['Blue', 'Red']) {
    for (const [station, regions] of Object.entries(stations)) {
      crew.push({ phone: await Phone.join(t, browser, host.page(), `P${crew.length + 1}`, `${side} ${station}`), regions });
    }
  }
  for (const { phone } of crew) {
    await phone.tap('Ready');
  }
  await crew[2].phone.tap('Go east');
  await crew[0].phone.sees('P3: Go east');

  await Promise.all(crew.map(({ phone, regions }) => playToTheEnd(phone.page, regions)));
  const { facts } = await host.event('over');
  // In real time the limit is on the moves of both sides together.
  const moves = [facts['blue.moves'], facts['red.moves']];
  assert.deepEqual([facts.mode, moves[0] + moves[1], moves.includes(0)], ['realtime', 8, false]);
  const wasSignalled = ({ phone }) => JSON.stringify(phone.received).includes('P3: Go east');
  assert.deepEqual(crew.map(wasSignalled), [true, true, false, true, false, false, false, false]);
});

test('a room goes on to another game with the same code, and keeps the score', async (t) => {
  const host = await Host.start(t, 'sea-duel --room');
  const ann = await Phone.join(t, browser, host.page(), 'Ann', 'Ship');
  const bo = await Phone.join(t, browser, host.page(), 'Bo', 'Sub');
  for (const [phone, label] of [
    [ann, 'Ready'], [bo, 'Ready'], [bo, 'Menu'], [bo, 'Resign'], [bo, 'Yes, resign'],
  ]) {
    await phone.tap(label);
  }
  await ann.sees('You won');
  for (const label of ['Room', 'New game', 'Change the game', 'Game: Starfleet', 'Battle speed: fast', 'Done', 'Ready']) {
    await ann.tap(label);
  }
  await bo.sees('Starfleet Battles: lobby');
  await bo.sees('Ann: 1');
  await bo.tap('Ready');
  await host.event('started', 2);
  await bo.sees('Turn 1');
  assert.deepEqual(host.all('left'), []);
});
