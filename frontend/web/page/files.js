// Fathom's files, in the browser's local storage. `../src/files.rs` calls these.
//
// A file's key is `fathom-file-1 PATH`. Its value is the time at which it was written, a space, and
// then one character for each byte. A browser may refuse all storage, and it then holds no file.

import { recall, remember } from './storage.js';

const FILE = 'fathom-file-1 ';
const CLAIM = 'fathom-claim ';
const BYTES_AT_ONCE = 8192;

/** It tells this tab's claims from those of any other, and from its own before a reload. */
const TAB = String(Math.random());

/** @param {string} key */
function get(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} path */
export function read(path) {
  const value = get(FILE + path);
  const text = value?.slice(value.indexOf(' ') + 1);
  return text === undefined ? undefined : Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * It throws if the storage is full or refused, and the file then stays as it was.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(path, bytes) {
  let value = `${Date.now()} `;
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    value += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  localStorage.setItem(FILE + path, value);
  if (path.includes('.unfinished-')) {
    remember('sessionStorage', 'last-played', path);
  }
}

/** @param {string} path */
export function remove(path) {
  if (get(FILE + path) !== null) {
    localStorage.removeItem(FILE + path);
  }
}

export function paths() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(FILE)).map((key) => key.slice(FILE.length));
  } catch {
    return [];
  }
}

/** @param {string} path */
export function writtenAt(path) {
  const value = get(FILE + path);
  return value === null ? undefined : Number.parseInt(value, 10) || 0;
}

/**
 * Takes a file from whichever tab had it.
 * @param {string} path
 */
export function claim(path) {
  try {
    localStorage.setItem(CLAIM + path, TAB);
  } catch {
    // Where nothing can be written, no tab can spoil another's file.
  }
}

/**
 * A claim on a file that is there stays, so that a tab which has lost it still learns of that.
 * @param {string} path
 */
export function release(path) {
  if (get(CLAIM + path) === TAB && get(FILE + path) === null) {
    localStorage.removeItem(CLAIM + path);
  }
}

/**
 * Whether another tab has taken a file since this one did.
 * @param {string} path
 */
export function hasLost(path) {
  return (get(CLAIM + path) ?? TAB) !== TAB;
}

/** The unfinished game that this tab last wrote, even before a reload. */
export function lastPlayed() {
  return recall('sessionStorage', 'last-played') ?? undefined;
}
