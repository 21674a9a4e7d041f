// Lessons, hints and reviews in the browser version.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchChromium } from './phone.js';
import { playToTheEnd } from './playing.js';
import { Site } from './site.js';
import { Tab, withShortGames } from './tab.js';

const browser = await launchChromium();
after(() => browser.close());

test('a hint and an analysis come from the worker, and the game is kept', async (t) => {
  const site = await Site.start(t);
  // The page's own copy of the program is left unable to think.
  site.edit('thinking.js', 'think(question)', 'unthinkable(question)');
  const tab = await Tab.visit(t, browser, `${site.url}#trackangel`, 'phone', { before: withShortGames });
  await tab.tap('Hint');
  await tab.sees('to end the first round');
  await playToTheEnd(tab.pointer, ['go']);
  await tab.sees('Practice, so your rating stands');
  await tab.tap('Review');
  await tab.sees('% North ');
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  assert.equal(keys.filter((key) => /^fathom-file-1 .*history\/.*trackangel\.save$/.test(key)).length, 1);
});
