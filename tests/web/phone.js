// Someone with a phone, in Chromium. They find controls as a screen reader does, and tap them.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { inflateRawSync } from 'node:zlib';

import { chromium } from 'playwright-core';

import { NAME, until } from './host.js';

export const UPRIGHT = { width: 390, height: 844 };

export function onThePath(program) {
  return execFileSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).trim();
}

export function launchChromium() {
  return chromium.launch({
    executablePath: onThePath('chromium'),
    args: [
      '--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update',
      '--no-proxy-server', `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP games.example.org 127.0.0.1`,
    ],
  });
}

export class Phone {
  /** Every message that the host has sent it. */
  received = [];
  #faults = [];

  /** The test fails if the page has thrown, or has broken its security policy. */
  static async open(t, browser, url, { before, overhears = true, ...options } = {}) {
    const phone = new this();
    const context = await browser.newContext({ viewport: UPRIGHT, isMobile: true, hasTouch: true, ...options });
    t.after(async () => {
      await context.close();
      assert.deepEqual(phone.#faults, []);
    });
    const page = await context.newPage();
    phone.page = page;
    page.on('pageerror', (error) => phone.#faults.push(error.stack));
    page.on('console', (line) => line.text().includes('Content Security') && phone.#faults.push(line.text()));
    page.on('websocket', (socket) => overhears && socket.on('framereceived', ({ payload }) => {
      phone.received.push(JSON.parse(typeof payload === 'string' ? payload : inflateRawSync(payload)));
    }));
    await before?.(page);
    await page.goto(url);
    return phone;
  }

  /** Opens the page, gives a name and takes a seat. */
  static async join(t, browser, url, name, seat, options) {
    const phone = await Phone.open(t, browser, url, options);
    await phone.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await phone.tap(seat);
    await phone.button(`${name} (you)`).waitFor();
    return phone;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: false }).first();
  }

  tap(name) {
    return this.button(name).tap();
  }

  tapRegion(name) {
    return this.page.locator(`[data-region="${name}"]`).tap();
  }

  /** All the text that is drawn. */
  async words() {
    return (await this.page.locator('#words').textContent()).replaceAll('\u00a0', ' ');
  }

  status() {
    return this.page.getByRole('status').textContent();
  }

  async sees(words) {
    try {
      await until(`"${words}"`, async () => (await this.words()).includes(words), 30_000);
    } catch (error) {
      throw new Error(`the screen says: ${await this.words()}`, { cause: error });
    }
  }

  /** Waits until the page is covered by these words, or with none until it is not covered. */
  curtain(words) {
    return words ? this.page.getByRole('alert').getByText(words).waitFor() : this.page.locator('#curtain').waitFor({ state: 'hidden' });
  }
}
