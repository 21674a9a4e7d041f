// The page itself: its picture, its controls and its sound.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { PNG } from 'pngjs';

import { FATHOM, Host, NAME, scratch, until } from './host.js';
import { Phone, launchChromium } from './phone.js';

const browser = await launchChromium();
after(() => browser.close());

function scan(t, picture) {
  const path = join(scratch(t), 'code.png');
  writeFileSync(path, picture);
  return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', path], { encoding: 'utf8' }).trim();
}

/** A phone in the first seat of a game against the computer. */
async function playing(t, words, options) {
  const host = await Host.start(t, `${words} --guests 1 --seed 1`);
  const phone = await Phone.open(t, browser, host.page(), options);
  await phone.button('Ready').click();
  await phone.page.locator('[data-region]').first().waitFor();
  return phone;
}

test('the QR codes of the lobby and of the terminal hold the address', async (t) => {
  const host = await Host.start(t, 'captain-sonar');
  assert.equal(host.url, `http://${host.address}/#${host.code}`);
  const phone = await Phone.open(t, browser, host.page(), { colorScheme: 'dark' });
  await phone.sees(host.code);
  assert.equal(scan(t, await phone.page.screenshot()), host.url);

  const terminal = await browser.newPage();
  t.after(() => terminal.close());
  const lines = host.messages.split('\n').filter((line) => line.startsWith('█'));
  const halves = { '█': 'white, white', '▀': 'white 50%, black 50%', '▄': 'black 50%, white 50%', ' ': 'black, black' };
  const cell = (block) => `<i style="width: 6px; height: 12px; background: linear-gradient(${halves[block]})"></i>`;
  await terminal.setContent(lines.map((line) => `<div style="display: flex">${[...line].map(cell).join('')}</div>`).join(''));
  assert.equal(scan(t, await terminal.screenshot()), host.url);
});

/** The share of pixels in the top rows that differ by more than a quarter of the range. */
function shareThatDiffers(one, other, rows) {
  let count = 0;
  for (let at = 0; at < 4 * one.width * rows; at += 4) {
    count += [0, 1, 2].some((part) => Math.abs(one.data[at + part] - other.data[at + part]) > 64);
  }
  return count / (one.width * rows);
}

for (const [game, width, height, density] of [['sea-duel', 390, 844, 3], ['starfleet', 360, 640, 2], ['captain-sonar', 1100, 688, 1]]) {
  test(`the picture of ${game} agrees with the painter's at ${width}x${height} times ${density}`, async (t) => {
    const isMobile = width < 1000;
    const phone = await playing(t, game, { viewport: { width, height }, deviceScaleFactor: density, isMobile, hasTouch: isMobile });
    const folder = scratch(t);
    const painted = (statements) => {
      writeFileSync(join(folder, 'a.tape'), `cartridge ${game}\nseed 1\n${game === 'sea-duel' ? 'press GO' : ''}\nwait 600\n${statements}`);
      const options = ['--size', `${width}x${height}`, '--scale', String(density)];
      execFileSync(FATHOM, ['record', 'a.tape', '-o', 'a.png', ...options], { cwd: folder, stdio: 'ignore' });
      return PNG.sync.read(readFileSync(join(folder, 'a.png')));
    };
    const wanted = painted('');
    const rows = (height - 52) * density;
    let shown;
    let share;
    // The cursors blink.
    await until('the same picture', async () => {
      shown = PNG.sync.read(await phone.page.screenshot());
      share = shareThatDiffers(shown, wanted, rows);
      return share < 0.004;
    }, 10_000).catch(() => assert.fail(`${share} of the pixels differ`));
    assert.deepEqual([shown.width, shown.height], [wanted.width, wanted.height]);
    assert.ok(shareThatDiffers(shown, painted('press GO\nwait 30'), rows) > 0.004, 'the measure can tell one move');
    t.diagnostic(`${(100 * share).toFixed(2)}% of the pixels differ`);
  });
}

test('repainting only what has changed gives the picture that a reload does', async (t) => {
  const phone = await playing(t, 'sea-duel', { deviceScaleFactor: 2 });
  for (const region of ['move-n', 'fire-e', 'undo', 'move-w']) {
    await phone.tapRegion(region);
  }
  await phone.sees('Fuel 16');
  const patched = PNG.sync.read(await phone.page.screenshot());
  await phone.page.reload();
  await phone.sees('Fuel 16');
  assert.equal(shareThatDiffers(patched, PNG.sync.read(await phone.page.screenshot()), patched.height), 0);
});

test('it turns with the phone, and keeps clear of a notch', async (t) => {
  const phone = await playing(t, 'trackangel', { deviceScaleFactor: 2.625 });
  await phone.page.setViewportSize({ width: 844, height: 390 });
  const session = await phone.page.context().newCDPSession(phone.page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  await until('the new layout', async () => {
    const box = await phone.button('Handheld').boundingBox();
    return box.x >= 47 && box.x < 60 && box.y + box.height <= 390 - 21;
  });
  const pixels = await phone.page.evaluate(() => [document.querySelector('canvas').width, document.querySelector('canvas').height]);
  assert.deepEqual(pixels, [Math.round(750 * 2.625), Math.round(369 * 2.625)]);
});

test('a keyboard alone gives the code and a name, reaches what is out of view, and plays', async (t) => {
  const host = await Host.start(t, 'captain-sonar --room --guests 1');
  const phone = await Phone.open(t, browser, `http://${NAME}:${host.port}/`, { viewport: { width: 360, height: 420 } });
  const { keyboard } = phone.page;
  const tabTo = (label) => until(label, async () => {
    await keyboard.press('Tab');
    return (await phone.page.evaluate(() => document.activeElement.ariaLabel))?.startsWith(label);
  }, 20_000);
  await phone.curtain('Give the code');
  await keyboard.type(`${host.code.toLowerCase()}\n`);
  await phone.sees('lobby');
  await tabTo('Name');
  await keyboard.type('<b>Zoë</b>');
  await tabTo('Change the game');
  await keyboard.press('Enter');
  await phone.sees('The next game');
  await keyboard.press('Escape');
  await phone.sees('<b>Zoë</b>');
  await tabTo('Ready');
  await keyboard.press('Space');
  assert.equal((await host.event('ready')).name, '<b>Zoë</b>');
  await until('the prompt', async () => (await phone.status()).includes('Choose a secret start'));
  await keyboard.press('Enter');
  await until('the next prompt', async () => !(await phone.status()).includes('Choose a secret start'));
  assert.equal(await phone.page.locator('b').count(), 0);
});

test('two fingers zoom the board, and give no order', async (t) => {
  const phone = await playing(t, 'starfleet');
  const session = await phone.page.context().newCDPSession(phone.page);
  const touch = (type, reach) => session.send('Input.dispatchTouchEvent', {
    type,
    touchPoints: reach ? [{ x: 195 - reach, y: 350, id: 0 }, { x: 195 + reach, y: 350, id: 1 }] : [],
  });
  const prompt = await phone.status();
  await touch('touchStart', 30);
  for (const reach of [40, 50, 60, 70, 80]) {
    await touch('touchMove', reach);
  }
  await touch('touchEnd');
  await phone.button('Whole').waitFor();
  assert.equal(await phone.status(), prompt);
});

test('it sounds and buzzes, but not before the first tap', async (t) => {
  const listenIn = (page) => page.addInitScript(() => {
    const { setValueAtTime } = AudioParam.prototype;
    Object.assign(window, { notes: [], buzzes: [] });
    navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    AudioParam.prototype.setValueAtTime = function note(value, time) {
      window.notes.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  const phone = await playing(t, 'sea-duel', { before: listenIn });
  await phone.page.waitForFunction(() => window.buzzes.length === 1);
  await phone.page.reload();
  await phone.sees('Battle 1');
  assert.deepEqual(await phone.page.evaluate(() => [window.notes, window.buzzes]), [[], []]);
  // A key that is taken sounds the E that lies two octaves above the middle one.
  await until('a blip', async () => {
    await phone.tapRegion((await phone.words()).includes('Fuel 18') ? 'move-n' : 'undo');
    return phone.page.evaluate(() => window.notes.includes(1319));
  }, 20_000);
});
