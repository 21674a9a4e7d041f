// A poor player, who does little but keep a game moving. It serves every browser.

import { setTimeout as rest } from 'node:timers/promises';

import { until } from './host.js';

/** A second tap on one spot within 300 ms is taken for a slip, if the button there has changed. */
const BETWEEN_TAPS_MS = 320;

/** Each game cut short, its first two seats, and the regions to tap, the likeliest first. */
export const GAMES = {
  'sea-duel': { settings: 'limit=2 ending=points', seats: ['Ship', 'Sub'], regions: ['fire-n', 'go'] },
  'sector': {
    settings: 'players=human,human limit=3 depth=keys sleep=off',
    seats: ['Ship 1', 'Ship 2'],
    regions: ['range', 'move', 'next'],
  },
  'captain-sonar': {
    settings: 'limit=4',
    seats: ['Blue Captain', 'Red Captain'],
    regions: ['head-n', 'head-e', 'head-s', 'head-w', 'go', 'surface'],
  },
  'trackangel': { settings: 'limit=2', seats: ['South', 'North'], regions: ['go'] },
  'starfleet': { settings: 'limit=3', seats: ['Player 1', 'Player 2'], regions: ['go'] },
};

/** The arguments of a host of one of those. */
export function hosting(game, more = '--seed 1') {
  const settings = `speed=fast ${GAMES[game].settings}`.split(' ');
  return `${game} ${more} ${settings.map((setting) => `--set ${setting}`).join(' ')}`;
}

/** Runs in the page. The middle of the first region that is drawn of those that start with some names, or `over`. */
export function nextTap(regions) {
  const find = (name) => document.querySelector(`[data-region^="${name}"]`);
  if (find('new-game')) {
    return 'over';
  }
  const box = regions.map(find).find(Boolean)?.getBoundingClientRect();
  return box ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;
}

/**
 * Taps until the result is on show, and returns how many taps that took.
 * `page` needs only `evaluate` and `touchscreen.tap`.
 */
export async function playToTheEnd(page, regions) {
  let taps = 0;
  await until('the end of the game', async () => {
    const at = await page.evaluate(nextTap, regions);
    if (Array.isArray(at)) {
      await page.touchscreen.tap(...at);
      taps += 1;
    }
    await rest(BETWEEN_TAPS_MS);
    return at === 'over';
  }, 240_000);
  return taps;
}
