// A phone's page. Its app runs in the host: this draws what it is sent, and reports what the user does.

import { Connection } from './connection.js';
import { askForTheCode, say, setDrawn } from './curtain.js';
import { Display } from './display.js';
import { newTicket, recall, remember, ticket } from './storage.js';

/** @import { Goodbye } from './connection.js' */
/** @import { Update } from './display.js' */

const LONGEST_CODE = 12;

const connection = new Connection({ hello, welcomed, changed, busy, lost, sentAway });
const display = new Display({
  take,
  resize: () => connection.send({ view: Display.view() }),
  hasHeardAllScrolling: () => connection.counts.heard >= scrolledAt,
});

let code = '';
let ownTicket = ticket();
let kept = recall('localStorage', 'settings') ?? {
  dark_theme: matchMedia('(prefers-color-scheme: dark)').matches,
  reduced_flashing: matchMedia('(prefers-reduced-motion: reduce)').matches,
};
/** The count of gestures at the last scroll. */
let scrolledAt = 0;

/** @param {object} gesture */
function take(gesture) {
  connection.sendGesture(gesture);
  if ('scroll' in gesture) {
    scrolledAt = connection.counts.made;
  }
}

function hello() {
  return { code, ticket: ownTicket, view: Display.view(), kept };
}

/** @param {boolean} hasLostGestures */
function welcomed(hasLostGestures) {
  display.startAfresh();
  scrolledAt = 0;
  remember('localStorage', 'code', code);
  if (hasLostGestures) {
    say('The host is back. Your last tap may not have reached it.', { 'Go on': () => setDrawn(false) });
  } else {
    setDrawn(false);
  }
}

/** @param {Update} update */
function changed(update) {
  display.show(update);
  if (update.kept) {
    kept = update.kept;
    remember('localStorage', 'settings', kept);
  }
}

function busy() {
  say('The host is busy with other callers. Still trying…');
}

function lost() {
  display.hush();
  say('Calling the host again…');
}

/** @param {Goodbye} goodbye */
function sentAway({ cause, reason }) {
  display.clear();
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

addEventListener('hashchange', () => takeCode(location.hash));
await Display.loadTheTypeface('url(text.otf)', 'url(bold.otf)');
takeCode(location.hash || String(recall('localStorage', 'code') ?? ''));
