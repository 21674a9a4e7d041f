// Two games that differ only in the other side's secrets send a phone the same content, and a
// watcher too. A watcher has the handset that the shared screen shows. The app's own tests compare
// those two to the byte and the tick, on a clock that they control.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Host, until } from './host.js';
import { Phone, launchChromium } from './phone.js';
import { GAMES } from './playing.js';

const browser = await launchChromium();
after(() => browser.close());

/** For each game: its settings, and two ways for the second seat to play, each with its seed. */
const CASES = {
  'sea-duel': ['limit=9', [1, 'ArrowUp Shift+ArrowRight Enter Enter'], [1, 'Enter Shift+ArrowLeft ArrowDown Enter']],
  // Its secret is the sub, which the seed places.
  'sector': ['players=human,human', [1, ''], [2, '']],
  'captain-sonar': ['limit=9', [1, 'Enter'], [1, 'ArrowUp ArrowLeft Enter']],
  'trackangel': ['limit=9', [1, 'Enter Enter'], [1, 'ArrowLeft Enter ArrowRight Enter']],
  'starfleet': ['system=1', [1, 'Enter'], [1, 'B Space B Enter']],
};

/** Every figure, control, sentence and note that a page has been sent, less the room's own address. */
function content(phone, from, host) {
  const found = new Set();
  for (const { update } of phone.received.slice(from)) {
    const { scene, controls = [], status, tone, buzz } = update?.change ?? {};
    const pieces = scene?.layers.flatMap((layer) => layer?.pieces ?? []) ?? [];
    for (const part of [...pieces.filter(({ keep }) => !keep), ...controls, status, tone, buzz]) {
      found.add(JSON.stringify(part));
    }
  }
  return [...found].filter((part) => part && !part.includes(host.code)).sort();
}

async function overheard(t, game, settings, [seed, keys]) {
  const host = await Host.start(t, `${game} --seed ${seed} --set ${settings}`);
  // Blue chooses its start first.
  const seats = game === 'captain-sonar' ? GAMES[game].seats.toReversed() : GAMES[game].seats;
  const steady = { reducedMotion: 'reduce' };
  const ann = await Phone.join(t, browser, host.page(), 'Ann', seats[0], steady);
  const bo = await Phone.join(t, browser, host.page(), 'Bo', seats[1]);
  await ann.tap('Ready');
  await bo.tap('Ready');
  await host.event('started');
  const watcher = await Phone.open(t, browser, host.page(), steady);
  await watcher.tap('Watch the game');
  await watcher.button('Menu').waitFor();

  // A page that is loaded afresh is sent all that it shows.
  const lookAfresh = async () => {
    for (const phone of [ann, watcher]) {
      await phone.page.reload();
      await phone.button('Menu').waitFor();
    }
  };
  await until('the opening tune to end', () => ann.received.at(-1) === 'ping');
  const marks = [ann, watcher].map((phone) => phone.received.length);
  await lookAfresh();
  for (const key of keys.split(' ').filter(Boolean)) {
    await bo.page.keyboard.press(key);
  }
  await until('the move to be told', () => keys === '' || host.all('played').length > 1);
  await watcher.sees(keys === '' || game === 'captain-sonar' ? 'Waiting for' : 'Waiting for Ann.');
  await until('its tune to end', () => ann.received.at(-1) === 'ping');
  await lookAfresh();
  return [ann, watcher].map((phone, index) => content(phone, marks[index], host));
}

for (const [game, [settings, ...ways]] of Object.entries(CASES)) {
  test(`${game} keeps the other side's secrets`, async (t) => {
    const [one, other] = await Promise.all(ways.map((way) => overheard(t, game, settings, way)));
    assert.ok(one.every((parts) => parts.length > 20));
    assert.deepEqual(one, other);
  });
}
