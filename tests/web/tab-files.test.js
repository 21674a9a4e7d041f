// Files into and out of the browser version.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { launchChromium } from './phone.js';
import { playToTheEnd } from './playing.js';
import { Site } from './site.js';
import { Tab, withShortGames } from './tab.js';

const browser = await launchChromium();
after(() => browser.close());

/** Runs in the page: the size of each frame of a picture, by the browser's own decoder. */
async function decode([bytes, type]) {
  const decoder = new window.ImageDecoder({ data: new Uint8Array(bytes), type });
  await decoder.tracks.ready;
  const sizes = [];
  while (sizes.length < decoder.tracks.selectedTrack.frameCount) {
    const { image } = await decoder.decode({ frameIndex: sizes.length });
    sizes.push(`${image.displayWidth}x${image.displayHeight}`);
    image.close();
  }
  return sizes;
}

test('a GIF and a picture are downloaded, and decode', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, `${site.url}#sea-duel`, 'desktop', { before: withShortGames });
  await tab.sees('Battle 1');
  const { keyboard } = tab.page;
  await keyboard.press('F9');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await tab.sees('Battle 2');
  const [gif] = await tab.download(() => keyboard.press('F9'));
  const frames = await tab.page.evaluate(decode, [[...readFileSync(gif)], 'image/gif']);
  assert.ok(frames.length > 5, String(frames));
  assert.equal(new Set(frames).size, 1);

  const [png] = await tab.download(() => tab.choose('Save a picture'));
  assert.deepEqual(await tab.page.evaluate(decode, [[...readFileSync(png)], 'image/png']), ['1280x720']);
});

test('a native save is picked and plays on, and the tape of that replays natively', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, site.url, 'phone');
  const opening = 'cartridge sea-duel\nseed 5\nset limit=3\nset ending=points\nset speed=fast\nuntil ready\npress go\nuntil ready\npress go\nuntil ready\npress go\nwait 900';
  const buffer = tab.saveAfter(opening);
  const [picker] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.tap('Open a file')]);
  await picker.setFiles({ name: 'mine.save', mimeType: 'text/plain', buffer });
  await tab.sees('Battle 2');
  await playToTheEnd(tab.pointer, ['go']);
  const files = await tab.download(() => tab.choose('Download a tape'), 2);
  const tape = readFileSync(files.find((file) => file.endsWith('.tape')), 'utf8');
  assert.equal(tab.showAfter(tape).over, true);
});

test('a dropped zip of an image plays, and is still on the shelf after a reload', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, site.url);
  const zip = `${tab.folder}/card.zip`;
  execFileSync('python3', ['-m', 'zipfile', '-c', zip, 'roms/src/microvision/test-card-8021.bin']);
  await tab.drop({ 'card.zip': readFileSync(zip) });
  await tab.page.waitForURL(/#.+/);
  const title = await tab.page.title();
  assert.match(title, /card.* - Fathom/i);
  await tab.page.reload();
  await tab.curtain();
  assert.equal(await tab.page.title(), title);
});

test('a dropped tape is shown, a map in UTF-16 is set up, and a damaged file is named with its line', async (t) => {
  const site = await Site.start(t);
  const tab = await Tab.visit(t, browser, site.url);
  await tab.drop({ 'bad.tape': 'cartridge sea-duel\nfrobnicate\n' });
  await tab.sees('bad.tape:2');
  await tab.drop({ 'reef.txt': Buffer.from(`\ufeff${readFileSync('tests/formats/map-1.txt')}`, 'utf16le') });
  await tab.sees('Map: reef.txt');
  await tab.drop({ 'demo.tape': 'cartridge trackangel\npress go\nwait 600\n' });
  await tab.page.waitForURL(/#trackangel/);
});

test('the stored sample of version 1 opens whole', async (t) => {
  const site = await Site.start(t);
  const stored = JSON.parse(readFileSync('tests/formats/browser-storage-1.json', 'utf8'));
  const before = (page) => page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  const tab = await Tab.visit(t, browser, `${site.url}#sea-duel`, 'desktop', { before });
  await tab.sees('Battle 2');
  await tab.page.goto(`${site.url}#card.bin`);
  await tab.sees('My Game');
});
