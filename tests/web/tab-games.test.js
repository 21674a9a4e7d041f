// Whole games in the browser version.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { until } from './host.js';
import { launchChromium } from './phone.js';
import { GAMES, playToTheEnd } from './playing.js';
import { Site } from './site.js';
import { DEVICES, Tab, withShortGames, withShortGamesAgainstMasters } from './tab.js';

const browser = await launchChromium();
after(() => browser.close());

/** The lines of a save that say what has happened in its game. */
function history(save) {
  return save.toString().split('\n').filter((line) => /^game\.(match|act) /.test(line));
}

for (const [game, { regions }] of Object.entries(GAMES)) {
  for (const device of Object.keys(DEVICES)) {
    test(`${game} is played to its end on a ${device}, and its tape replays natively`, async (t) => {
      const site = await Site.start(t);
      const tab = await Tab.visit(t, browser, `${site.url}index.html#${game}`, device, { before: withShortGames });
      assert.ok(await playToTheEnd(tab.pointer, regions) >= 3);
      const [tapeFile] = await tab.download(() => tab.choose('Download a tape'));
      const [saveFile] = await tab.download(() => tab.choose('Download a save'));
      const tape = readFileSync(tapeFile, 'utf8');

      const replayed = tab.showAfter(tape);
      const loaded = tab.showAfter(`load "${saveFile}"`);
      assert.deepEqual([replayed.over, loaded.over], [true, true]);
      // A save does not say whether the result was being looked at again.
      assert.deepEqual({ ...replayed.facts, phase: null }, { ...loaded.facts, phase: null });
      const inTheBrowser = history(readFileSync(saveFile));
      assert.ok(inTheBrowser.length > 3);
      assert.deepEqual(history(tab.saveAfter(tape)), inTheBrowser);
      assert.deepEqual(site.missed, []);
    });
  }
}

test('a computer thinks in a worker, and decides as it does natively', async (t) => {
  const site = await Site.start(t);
  // The page's own copy of the program is left unable to think.
  site.edit('thinking.js', 'think(question)', 'unthinkable(question)');
  const tab = await Tab.visit(t, browser, `${site.url}#trackangel`, 'phone', { before: withShortGames });
  await playToTheEnd(tab.pointer, ['go']);
  assert.equal(await tab.page.evaluate(() => crossOriginIsolated), false);
  const [file] = await tab.download(() => tab.choose('Download a tape'));
  const tape = readFileSync(file, 'utf8');
  const undecided = tape.replace(/^decide .*\n/gm, '');
  assert.notEqual(undecided, tape);
  assert.deepEqual(history(tab.saveAfter(undecided)), history(tab.saveAfter(tape)));
});

for (const [game, { regions }] of Object.entries(GAMES)) {
  test(`the master of ${game} decides in a browser as it does natively`, async (t) => {
    const site = await Site.start(t);
    const tab = await Tab.visit(t, browser, `${site.url}#${game}`, 'desktop', { before: withShortGamesAgainstMasters });
    await playToTheEnd(tab.pointer, regions);
    const [file] = await tab.download(() => tab.choose('Download a tape'));
    const tape = readFileSync(file, 'utf8');
    assert.match(tape, /^set .*master/m);
    const undecided = tape.replace(/^decide .*\n/gm, '');
    assert.notEqual(undecided, tape);
    assert.deepEqual(history(tab.saveAfter(undecided)), history(tab.saveAfter(tape)));
  });
}

test('a game goes on if its worker cannot be loaded', async (t) => {
  const site = await Site.start(t);
  site.files.delete('thinker.js');
  const tab = await Tab.visit(t, browser, `${site.url}#trackangel`, 'phone', { before: withShortGames });
  assert.ok(await playToTheEnd(tab.pointer, ['go']) >= 3);
});

test('Sea Wall is played by touch', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, `${site.url}#sea-wall`, 'phone');
  const picture = () => tab.page.evaluate(() => document.getElementById('canvas').toDataURL());
  await tab.tap('Serve');
  const served = await picture();
  await until('the ball to move', async () => await picture() !== served);

  const touch = await tab.page.context().newCDPSession(tab.page);
  // The finger goes from the middle of the LCD to its left edge.
  const y = 240;
  for (const [type, x] of [['touchStart', 195], ['touchMove', 140], ['touchMove', 65]]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const [file] = await tab.download(() => tab.choose('Download a tape'));
  const tape = readFileSync(file, 'utf8');
  assert.match(tape, /^(press|hold) serve/im);
  assert.ok(Number([...tape.matchAll(/^knob (\d+)/gm)].at(-1)[1]) < 40, tape);
});

test('a gamepad chooses a game and plays it', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, site.url);
  await tab.curtain();
  await tab.page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const press = (button) => tab.page.evaluate(async (number) => {
    for (const pressed of [true, true, false, false]) {
      window.pad.buttons[number].pressed = pressed;
      await new Promise(requestAnimationFrame);
    }
  }, button);
  const [A, B, START, UP] = [0, 1, 9, 12];
  await press(A);
  await tab.sees('Play the computer');
  await press(A);
  await tab.sees('Battle 1');
  const before = await tab.words();
  await press(UP);
  await until('a move', async () => await tab.words() !== before);
  await press(START);
  await tab.sees('Download a save');
  await press(B);
  await tab.sees('Battle 1');
});
