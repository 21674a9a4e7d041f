// The browser version: the app runs in this page, as WebAssembly.

import { Address } from './address.js';
import { setDrawn } from './curtain.js';
import { page } from './device.js';
import { Display } from './display.js';
import start, { Tab, typeface } from './fathom.js';
import { takeFiles } from './picking.js';
import { startThinking } from './thinking.js';

const TICK_MS = 1000 / 60;
/** After a longer stall, the lost time is let go. */
const MOST_TICKS_A_FRAME = 6;
/** A frame that comes this much early still gets its tick, or a screen at 60 Hz would skip some. */
const EARLY_MS = 3;

/** @param {string} words `failure.js` shows them. */
function fail(words) {
  dispatchEvent(new CustomEvent('fathom-failure', { detail: words }));
}

async function load() {
  const response = await fetch('fathom_bg.wasm');
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for fathom_bg.wasm`);
  }
  // Not every web host labels WebAssembly as such, which compiling it as it comes needs.
  const labelled = new Response(response.body, { headers: { 'Content-Type': 'application/wasm' } });
  const module = await WebAssembly.compileStreaming(labelled);
  await start({ module_or_path: module });
  return module;
}

/** @param {WebAssembly.Module} module */
function run(module) {
  const view = () => JSON.stringify(Display.view());
  const tab = new Tab(view());
  let hasStopped = false;
  let nextTick = 0;

  /**
   * Lets the app do something. After a panic it can do no more.
   * @param {() => void} deed
   */
  const attempt = (deed) => {
    try {
      if (!hasStopped) {
        deed();
      }
    } catch (error) {
      hasStopped = true;
      display.hush();
      fail(`Fathom has stopped because of a fault of its own. Reloading goes on from the last save. (${page.panic || error})`);
    }
  };
  const show = () => {
    const json = tab.update();
    if (json) {
      const update = JSON.parse(json);
      display.show(update);
      if (update.place) {
        address.follow(update.place);
      }
    }
  };
  /** @param {() => void} deed */
  const attemptAndShow = (deed) => attempt(() => {
    deed();
    show();
  });

  const display = new Display({
    take: (gesture) => attempt(() => tab.gesture(JSON.stringify(gesture))),
    resize: () => attemptAndShow(() => tab.resize(view())),
    hasHeardAllScrolling: () => true,
  });
  const address = new Address({
    goTo: (cartridge) => attemptAndShow(() => tab.go_to(cartridge)),
    goBack: (steps) => attemptAndShow(() => {
      for (let step = 0; step < steps; step += 1) {
        tab.go_back();
      }
    }),
  });
  page.askToThink = startThinking(module, (number, findActions) => attempt(() => tab.take_answer(number, findActions())));
  page.pickFiles = takeFiles((files) => attempt(() => {
    for (const { name, bytes, text } of files) {
      tab.add_file(name, bytes, text);
    }
    tab.open_files();
  }));

  /**
   * A browser gives a hidden tab no frames, so that stands still and uses nothing.
   * @param {number} now
   */
  const frame = (now) => attempt(() => {
    requestAnimationFrame(frame);
    nextTick = Math.max(nextTick, now - (MOST_TICKS_A_FRAME - 1) * TICK_MS);
    if (document.hidden || nextTick > now + EARLY_MS) {
      return;
    }
    for (; nextTick <= now + EARLY_MS; nextTick += TICK_MS) {
      tab.tick();
    }
    show();
    tab.do_chores();
  });
  const rest = () => attempt(() => {
    tab.gesture(JSON.stringify({ blur: null }));
    // This tick takes in whatever has just been pressed.
    tab.tick();
    tab.keep();
    display.hush();
  });
  addEventListener('pagehide', rest);
  document.addEventListener('visibilitychange', () => document.hidden && rest());

  attemptAndShow(() => Address.cartridge() && tab.go_to(Address.cartridge()));
  setDrawn(false);
  requestAnimationFrame(frame);
}

try {
  const module = await load();
  await Display.loadTheTypeface(typeface(false).slice(), typeface(true).slice());
  run(module);
} catch (error) {
  fail(`Fathom could not be loaded: ${page.panic || (error instanceof Error ? error.message : error)}`);
}
// Only a secure address has service workers. Without one, Fathom needs the network to start.
navigator.serviceWorker?.register('offline.js').catch((error) => console.info(error));
