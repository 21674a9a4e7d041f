// The app on the page, wherever it runs: its picture, its controls, its sound, and the user's gestures.

import { Controls } from './controls.js';
import { element } from './curtain.js';
import { listenToGamepads } from './gamepad.js';
import { listenToKeys, listenToPointers } from './input.js';
import { paint } from './painter.js';
import { BLANK, changed, wordsOf } from './scene.js';
import { Piezo } from './sound.js';

/** @import { Control } from './controls.js' */
/** @import { SceneChange } from './scene.js' */

/**
 * @typedef {object} Update The parts that are not as they were. `frontend/app/src/browser/` writes it.
 * @property {SceneChange} [scene]
 * @property {Control[]} [controls]
 * @property {string} [status]
 * @property {{hertz: number, volume: number}} [tone]
 * @property {'turn' | 'hit' | 'signal'} [buzz]
 * @property {object} [kept] The settings that a phone keeps for its app.
 * @property {{depth: number, cartridge: string | null, title: string}} [place]
 */

/**
 * @typedef {object} App
 * @property {(gesture: object) => void} take
 * @property {() => void} resize
 * @property {() => boolean} hasHeardAllScrolling Until it has, it places its controls where they no longer are.
 */

export class Display {
  #stage = element('stage');
  #canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d', { alpha: false }));
  #piezo = new Piezo();
  #scene = BLANK;
  /** @type {Control[] | null} Those that have come, and are not on show yet. */
  #nextControls = null;
  #controls;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#controls = new Controls(element('controls'), app.take);
    /** @param {object} gesture */
    const send = (gesture) => {
      if ('down' in gesture) {
        this.#controls.reportScrolling();
      }
      app.take(gesture);
    };
    listenToPointers(this.#stage, send);
    listenToKeys(send);
    listenToGamepads(send);
    this.#fitTheCanvas();
    new ResizeObserver(() => this.#resize()).observe(this.#stage);
    this.#watchTheDensity();
  }

  /**
   * A canvas does not wait for its typeface. Each source is a `url()` or the file's bytes.
   * @param {string | BufferSource} plain
   * @param {string | BufferSource} bold
   */
  static loadTheTypeface(plain, bold) {
    const faces = [new FontFace('Fathom', plain), new FontFace('Fathom', bold, { weight: 'bold' })];
    return Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));
  }

  /** The room that the app has. */
  static view() {
    const { width, height } = element('stage').getBoundingClientRect();
    return { width, height, is_touch: matchMedia('(pointer: coarse)').matches };
  }

  /** @param {Update} update */
  show(update) {
    if (update.scene) {
      this.#scene = changed(this.#scene, update.scene);
      paint(this.#context, this.#scene, update.scene.stale);
      setText('words', wordsOf(this.#scene));
    }
    this.#nextControls = update.controls ?? this.#nextControls;
    if (this.#nextControls) {
      this.#controls.reportScrolling();
      if (this.#nextControls && this.#app.hasHeardAllScrolling()) {
        this.#controls.show(this.#nextControls);
        this.#nextControls = null;
      }
    }
    if (update.status !== undefined) {
      setText('status', update.status);
    }
    if (update.tone) {
      this.#piezo.play(update.tone);
    }
    if (update.buzz) {
      this.#piezo.buzz(update.buzz);
    }
  }

  hush() {
    this.#piezo.rest();
  }

  /** Forgets the scene, for an app that is about to send all of it. */
  startAfresh() {
    this.#scene = BLANK;
  }

  clear() {
    this.startAfresh();
    this.hush();
    paint(this.#context, this.#scene, null);
    this.#controls.show([]);
    setText('words', '');
    setText('status', '');
  }

  #resize() {
    if (this.#fitTheCanvas()) {
      paint(this.#context, this.#scene, null);
    }
    this.#app.resize();
  }

  /** Gives the canvas one pixel for each of the screen's. Returns whether that has changed it. */
  #fitTheCanvas() {
    const view = Display.view();
    const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
    const differs = width !== this.#canvas.width || height !== this.#canvas.height;
    if (differs) {
      Object.assign(this.#canvas, { width, height });
    }
    return differs;
  }

  /** A window that is moved to another screen keeps its size, and changes its density. */
  #watchTheDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
      this.#resize();
      this.#watchTheDensity();
    }, { once: true });
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}
