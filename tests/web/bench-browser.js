// The figures for the browser version, each beside its target. `tools/bench browser` runs this.

import { setTimeout as rest } from 'node:timers/promises';

import { until } from './host.js';
import { judge, measure } from './measuring.js';
import { launchChromium } from './phone.js';
import { GAMES, nextTap } from './playing.js';
import { Site } from './site.js';
import { Tab } from './tab.js';

const LOADS = 5;
const BATTLES = 3;
const SLOWDOWN = 4;
const SECONDS_OF_PLAY = 15;
const SECONDS_IDLE = 5;
const PHONE = { deviceScaleFactor: 2 };

const browser = await launchChromium();

/** Runs in the page: notes the time of each painting of the canvas, and of each frame. */
function watch() {
  Object.assign(window, { paintings: [], frameTimes: [] });
  const { clip } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clip = function (...args) {
    window.paintings.push(performance.now());
    return clip.apply(this, args);
  };
  const onFrame = (now) => {
    window.frameTimes.push(now);
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
}

const visit = (t, url) => Tab.visit(t, browser, url, 'phone', { ...PHONE, before: (page) => page.addInitScript(watch) });
const forget = (tab) => tab.page.evaluate(() => void Object.assign(window, { paintings: [], frameTimes: [] }));

async function slowDown(tab) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** Each spell is a list of the times of its frames. */
function judgeFrames(what, spells) {
  const gaps = spells.flatMap((frames) => frames.slice(1).map((time, index) => time - frames[index]));
  const rate = 1000 * gaps.length / gaps.reduce((sum, gap) => sum + gap);
  const figure = `${rate.toFixed(1)} a second, longest ${Math.max(...gaps).toFixed(0)} ms`;
  judge(`frames in ${what}, ${SLOWDOWN} times slower`, figure, '60 a second', Math.round(rate) >= 60);
}

async function loading(t) {
  const site = await Site.start(t);
  judge('every file, gzipped', `${(site.gzippedBytes / 1e6).toFixed(3)} MB`, 'at most 1.2 MB', site.gzippedBytes <= 1.2e6);
  const times = [];
  while (times.length < LOADS) {
    const tab = await visit(t, `${site.url}#sea-duel`);
    await tab.sees('Battle 1');
    // The picture is on the screen by the second frame to begin after it was painted.
    const shownAt = () => window.frameTimes.filter((time) => time > window.paintings[0])[1];
    times.push(await until('a frame', () => tab.page.evaluate(shownAt)));
    await tab.page.close();
  }
  times.sort((a, b) => a - b);
  const figure = `median ${times[LOADS >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`;
  judge(`the first picture, ${LOADS} first visits`, figure, 'within a second', times.at(-1) <= 1000);
}

async function playing(t, game) {
  const site = await Site.start(t);
  const tab = await visit(t, `${site.url}#${game}`);
  await tab.curtain();
  await rest(SECONDS_IDLE * 1000);
  await forget(tab);
  await rest(SECONDS_IDLE * 1000);
  const paintings = await tab.page.evaluate(() => window.paintings.length);
  judge(`drawing in ${SECONDS_IDLE} s, awaiting orders`, paintings === 0 ? 'none' : 'some', 'none', paintings === 0);

  await slowDown(tab);
  await forget(tab);
  for (let second = 0; second < SECONDS_OF_PLAY; second += 1) {
    const at = await tab.page.evaluate(nextTap, GAMES[game].regions);
    if (Array.isArray(at)) {
      await tab.page.touchscreen.tap(...at);
    }
    await rest(1000);
  }
  judgeFrames('play', [await tab.page.evaluate(() => window.frameTimes)]);
}

/** From the first frame that shows a battle of Sea Duel until it has been played out, in new games. */
async function battles(t) {
  const site = await Site.start(t);
  const spells = [];
  while (spells.length < BATTLES) {
    const tab = await visit(t, `${site.url}#sea-duel`);
    for (const region of ['move-w', 'fire-n', 'go', 'fire-w']) {
      await tab.tapRegion(region);
      await rest(400);
    }
    await slowDown(tab);
    await tab.tap('Start the battle');
    await tab.button('Start the battle').waitFor({ state: 'detached' });
    await forget(tab);
    await tab.page.waitForFunction(() => document.getElementById('words').textContent.includes('Battle 2'), null, { polling: 100 });
    spells.push(await tab.page.evaluate(() => window.frameTimes));
    await tab.page.close();
  }
  judgeFrames(`${BATTLES} battles`, spells);
}

await measure('browser: loading', loading);
await measure('browser: battles', battles);
const named = process.argv.slice(2).filter((word) => word in GAMES);
for (const game of named.length > 0 ? named : Object.keys(GAMES)) {
  await measure(`browser: ${game}`, (t) => playing(t, game));
}
await browser.close();
