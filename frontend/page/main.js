// A phone's page. Its app runs in the host: this draws what it is sent, and reports what the user does.

import { Connection } from './connection.js';
import { Controls } from './controls.js';
import { askForTheCode, element, say, setDrawn } from './curtain.js';
import { listenToKeys, listenToPointers } from './input.js';
import { paint } from './painter.js';
import { BLANK, changed, wordsOf } from './scene.js';
import { Piezo } from './sound.js';
import { newTicket, recall, remember, ticket } from './storage.js';

/** @import { Goodbye } from './connection.js' */
/** @import { Control } from './controls.js' */

const SILENCE = { hertz: 0, volume: 0 };
const LONGEST_CODE = 12;

const stage = element('stage');
const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const piezo = new Piezo();
const connection = new Connection({ hello, welcomed, changed: takeChange, busy, lost, sentAway });
const controls = new Controls(element('controls'), send);

let scene = BLANK;
let code = '';
let ownTicket = ticket();
let kept = recall('localStorage', 'settings') ?? {
  dark_theme: matchMedia('(prefers-color-scheme: dark)').matches,
  reduced_flashing: matchMedia('(prefers-reduced-motion: reduce)').matches,
};
/** @type {Control[] | null} Those that have come, and are not on show yet. */
let nextControls = null;
/** The count of gestures at the last scroll. Controls that the app placed before that are out of date. */
let scrolledAt = 0;

/** @param {object} gesture */
function send(gesture) {
  if ('down' in gesture) {
    controls.reportScrolling();
  }
  connection.sendGesture(gesture);
  if ('scroll' in gesture) {
    scrolledAt = connection.counts.made;
  }
}

function view() {
  const { width, height } = stage.getBoundingClientRect();
  return { width, height, is_touch: matchMedia('(pointer: coarse)').matches };
}

function hello() {
  return { code, ticket: ownTicket, view: view(), kept };
}

/** @param {boolean} hasLostGestures */
function welcomed(hasLostGestures) {
  scene = BLANK;
  scrolledAt = 0;
  remember('localStorage', 'code', code);
  if (hasLostGestures) {
    say('The host is back. Your last tap may not have reached it.', { 'Go on': () => setDrawn(false) });
  } else {
    setDrawn(false);
  }
}

/** @param {any} change An `Update` of `frontend/app/src/browser/`. */
function takeChange(change) {
  if (change.scene) {
    scene = changed(scene, change.scene);
    paint(context, scene, change.scene.stale);
    setText('words', wordsOf(scene));
  }
  nextControls = change.controls ?? nextControls;
  if (nextControls) {
    controls.reportScrolling();
    if (connection.counts.heard >= scrolledAt) {
      controls.show(nextControls);
      nextControls = null;
    }
  }
  if (change.status !== undefined) {
    setText('status', change.status);
  }
  if (change.tone) {
    piezo.play(change.tone);
  }
  if (change.buzz) {
    piezo.buzz(change.buzz);
  }
  if (change.kept) {
    kept = change.kept;
    remember('localStorage', 'settings', kept);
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

function busy() {
  say('The host is busy with other callers. Still trying…');
}

function lost() {
  piezo.play(SILENCE);
  say('Calling the host again…');
}

/** @param {Goodbye} goodbye */
function sentAway({ cause, reason }) {
  piezo.play(SILENCE);
  scene = BLANK;
  paint(context, scene, null);
  controls.show([]);
  setText('words', '');
  setText('status', '');
  if (cause === 'wrong_code') {
    askForTheCode(`The host did not take the code ${code}. Give the one that it shows.`, takeCode);
  } else if (cause === 'moved') {
    say('Your seat is now open in another tab.', { 'Play here': call, 'Join as someone else': joinAfresh });
  } else if (cause === 'left') {
    say('You have left the room.', { 'Join again': call });
  } else {
    say(`${reason}.`);
  }
}

function joinAfresh() {
  ownTicket = newTicket('sessionStorage');
  kept = { ...kept, name: '' };
  call();
}

function call() {
  say('Calling the host…');
  connection.start();
}

/** @param {string} typed With none, the code is asked for. */
function takeCode(typed) {
  code = typed.toUpperCase().replace(/[^0-9A-Z]/g, '').slice(0, LONGEST_CODE);
  if (code === '') {
    askForTheCode('Give the code that the host shows.', takeCode);
    return;
  }
  history.replaceState(null, '', `#${code}`);
  call();
}

/** The canvas has one pixel for each of the screen's. */
function fitTheScreen() {
  const { width, height } = view();
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  paint(context, scene, null);
  connection.send({ view: view() });
}

/** A window that is moved to another screen keeps its size, and changes its density. */
function watchTheDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    fitTheScreen();
    watchTheDensity();
  }, { once: true });
}

listenToPointers(stage, send);
listenToKeys(send);
new ResizeObserver(fitTheScreen).observe(stage);
watchTheDensity();
addEventListener('hashchange', () => takeCode(location.hash));
// A canvas does not wait for its typeface.
await Promise.allSettled(['', 'bold '].map((weight) => document.fonts.load(`${weight}12px Fathom`)));
takeCode(location.hash || String(recall('localStorage', 'code') ?? ''));
