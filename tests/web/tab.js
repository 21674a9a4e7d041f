// Someone with the browser version open in Chromium, and the desktop's program beside it.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { FATHOM, scratch, until } from './host.js';
import { Phone, UPRIGHT } from './phone.js';
import { GAMES } from './playing.js';

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false },
  phone: { viewport: UPRIGHT, isMobile: true, hasTouch: true },
};

export class Tab extends Phone {
  /** The test has a folder of its own for files. */
  static async visit(t, browser, url, device = 'desktop', options = {}) {
    const tab = await Tab.open(t, browser, url, { ...DEVICES[device], ...options });
    tab.isTouch = DEVICES[device].hasTouch;
    tab.folder = scratch(t);
    return tab;
  }

  /** Another tab of the same browser. */
  async beside(url) {
    const other = Object.assign(new Tab(), this, { page: await this.page.context().newPage() });
    await other.page.goto(url);
    return other;
  }

  /** What `playToTheEnd` needs, with a mouse in place of any missing finger. */
  get pointer() {
    const { page } = this;
    const tap = (x, y) => (this.isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    return { evaluate: (...args) => page.evaluate(...args), touchscreen: { tap } };
  }

  tap(name) {
    return this.isTouch ? super.tap(name) : this.button(name).click();
  }

  tapRegion(name) {
    return this.isTouch ? super.tapRegion(name) : this.page.locator(`[data-region="${name}"]`).click();
  }

  async choose(command) {
    await (this.isTouch ? this.tap('Menu') : this.page.keyboard.press('F10'));
    await this.tap(command);
  }

  /** Does something, and returns the paths of the files that it downloads. */
  async download(deed, count = 1) {
    const downloads = [];
    const take = (download) => downloads.push(download);
    this.page.on('download', take);
    await deed();
    await until('the download', () => downloads.length === count);
    this.page.off('download', take);
    return Promise.all(downloads.map(async (download) => {
      const path = join(this.folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    }));
  }

  /** Drops files on the page, given as their contents by their names. */
  async drop(files) {
    await this.curtain();
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of entries) {
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      }
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]));
  }

  /** The texts of the unfinished games in the browser's storage. */
  unfinishedGames() {
    return this.page.evaluate(() => Object.keys(localStorage).sort()
      .filter((key) => key.startsWith('fathom-file-1 ') && key.includes('.unfinished-'))
      .map((key) => localStorage.getItem(key)));
  }

  /** Runs the desktop's program in the test's folder, and returns what it prints. */
  natively(words, input) {
    const env = { ...process.env, FATHOM_HOME: this.folder };
    return execFileSync(FATHOM, words, { cwd: this.folder, env, input, encoding: 'utf8' });
  }

  /** What the desktop's program shows at the end of a tape. */
  showAfter(tape) {
    writeFileSync(join(this.folder, 'looked-at.tape'), `${tape}\nshow\n`);
    return JSON.parse(this.natively(['run', 'looked-at.tape']).trim().split('\n').at(-1));
  }

  /** The save that the desktop's program leaves after a tape. */
  saveAfter(tape) {
    this.natively(['run', '-', '--save', 'native.save'], `${tape}\n`);
    return readFileSync(join(this.folder, 'native.save'));
  }
}

function settingsOf([game, { settings }]) {
  const lines = `speed=fast ${settings}`.split(' ').filter((setting) => !setting.startsWith('players='));
  return `[games.${game}]\n${lines.map((setting) => setting.replace(/=(.*)/, ' = "$1"')).join('\n')}\n`;
}

/** A browser's storage, with settings that make every game short. */
export const SHORT_GAMES = {
  'fathom-file-1 fathom/settings.toml': `0 version = 1\n${Object.entries(GAMES).map(settingsOf).join('')}`,
};

export function withShortGames(page) {
  return page.addInitScript((entries) => void Object.assign(localStorage, entries), SHORT_GAMES);
}

export function withShortGamesAgainstMasters(page) {
  const againstMasters = ([key, text]) => [key, text.replaceAll(']\n', ']\nplayers = "human,master"\n')];
  const storage = Object.fromEntries(Object.entries(SHORT_GAMES).map(againstMasters));
  return page.addInitScript((entries) => void Object.assign(localStorage, entries), storage);
}
