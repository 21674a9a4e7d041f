// The figures for phones, each beside its target. `tools/bench phones` runs this.

import { readFileSync } from 'node:fs';
import { setTimeout as rest } from 'node:timers/promises';

import { Host, Proxy } from './host.js';
import { judge, measure } from './measuring.js';
import { Phone, launchChromium } from './phone.js';
import { GAMES } from './playing.js';

const FRAME_MS = 1000 / 60;
const TAPS = 40;
const SECONDS_OF_TRAFFIC = 15;
/** Linux counts a process's time in hundredths of a second. */
const CLOCK_TICKS_A_SECOND = 100;
/** For each game, two regions that each change the table's words when they are tapped in turn. */
const TO_AND_FRO = {
  'sea-duel': ['move-n', 'undo'],
  'sector': ['faster', 'slower'],
  'captain-sonar': ['crayon-line', 'crayon-none'],
  'trackangel': ['crayon-line', 'crayon-none'],
  'starfleet': ['crayon-line', 'crayon-none'],
};

const browser = await launchChromium();

/** Runs in the page: notes the time from each lift of a finger to the end of the frame that answers it. */
function timeTaps() {
  let liftedAt = null;
  window.delays = [];
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), { capture: true });
  new MutationObserver(() => {
    const from = liftedAt;
    liftedAt = null;
    if (from !== null) {
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - from)));
    }
  }).observe(document.getElementById('words'), { childList: true });
}

/** Taps four of the game's controls a second, chosen by seeded dice. */
async function tapAtRandom({ page }, seconds, seed) {
  const pick = (number) => {
    const isTheApps = /^(Menu|Help|Room|Handheld|Table|Review)$/;
    const buttons = [...document.querySelectorAll('#controls button')].filter((button) => !isTheApps.test(button.ariaLabel));
    const boxes = buttons.map((button) => button.getBoundingClientRect()).filter(({ top, bottom }) => top >= 0 && bottom < innerHeight - 52);
    const box = boxes[number % boxes.length];
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
  const started = Date.now();
  let dice = seed;
  for (let tap = 1; tap <= 4 * seconds; tap += 1) {
    dice = (dice * 48271) % 2147483647;
    const at = await page.evaluate(pick, dice);
    if (at) {
      await page.touchscreen.tap(...at);
    }
    await rest(started + 250 * tap - Date.now());
  }
  return (Date.now() - started) / 1000;
}

async function onePhone(t, game) {
  // Captain Sonar is busiest in real time.
  const settings = { 'captain-sonar': ' --set mode=realtime', 'sector': ' --set players=human,cpu3' }[game] ?? '';
  const host = await Host.start(t, `${game} --guests 1 --seed 1${settings}`);
  const proxy = await Proxy.start(t, host.port);
  const phone = await Phone.open(t, browser, host.page(proxy.port), { deviceScaleFactor: 2, overhears: false });
  await phone.button('Ready').waitFor();
  judge('the first load, up to the lobby', `${(proxy.bytes / 1000).toFixed(0)} kB`, 'under 250 kB', proxy.bytes < 250_000);
  await phone.tap('Ready');
  if (game === 'captain-sonar') {
    await phone.tapRegion('go');
  }

  await rest(3000);
  await phone.page.evaluate(timeTaps);
  for (let tap = 0; tap < TAPS; tap += 1) {
    await phone.tapRegion(TO_AND_FRO[game][tap % 2]);
    await rest(320 + tap % 17);
  }
  const delays = (await phone.page.evaluate(() => window.delays)).sort((a, b) => a - b);
  const figure = `median ${delays[delays.length >> 1].toFixed(1)} ms, worst ${delays.at(-1).toFixed(1)} ms`;
  judge(`tap to picture, ${delays.length} taps`, figure, 'three frames', delays.at(-1) <= 3 * FRAME_MS);

  for (const side of ['table', 'handheld']) {
    if (side === 'handheld') {
      await phone.tap('Handheld');
    }
    const before = proxy.bytes;
    const seconds = await tapAtRandom(phone, SECONDS_OF_TRAFFIC, 1);
    const rate = (proxy.bytes - before) / 1000 / seconds;
    judge(`traffic at four taps a second, ${side}`, `${rate.toFixed(1)} kB/s`, 'under 30 kB/s', rate < 30);
  }
}

async function eightPhones(t) {
  const host = await Host.start(t, 'captain-sonar --guests 8 --seed 1 --set mode=realtime');
  const phones = [];
  while (phones.length < 8) {
    phones.push(await Phone.open(t, browser, host.page(), { overhears: false }));
    await phones.at(-1).tap('Ready');
  }
  await host.event('started');
  const read = (file) => readFileSync(`/proc/${host.process.pid}/${file}`, 'utf8');
  const cpuSeconds = () => {
    const [user, system] = read('stat').split(' ').slice(13, 15).map(Number);
    return (user + system) / CLOCK_TICKS_A_SECOND;
  };
  const before = cpuSeconds();
  const seconds = Math.max(...await Promise.all(phones.map((phone, index) => tapAtRandom(phone, 30, index + 1))));
  const share = 100 * (cpuSeconds() - before) / seconds;
  const megabytes = Number(/VmHWM:\s*(\d+)/.exec(read('status'))[1]) * 1024 / 1e6;
  const pace = `${(120 / seconds).toFixed(1)} taps a second each`;
  judge(`the host's load, at ${pace}`, `${share.toFixed(1)}% of a core`, 'under 25%', share < 25);
  judge("the host's peak memory", `${megabytes.toFixed(1)} MB`, 'under 100 MB', megabytes < 100);
}

const named = process.argv.slice(2).filter((word) => word in GAMES);
for (const game of named.length > 0 ? named : Object.keys(GAMES)) {
  await measure(`phones: ${game}`, (t) => onePhone(t, game));
}
if (named.length === 0 || named.includes('captain-sonar')) {
  await measure('phones: eight in Captain Sonar, in real time', eightPhones);
}
await browser.close();
