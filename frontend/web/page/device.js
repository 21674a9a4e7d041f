// What the app asks of the browser, apart from files. `../src/device.rs` declares these.

/** A download's address is given up after this long. */
const DOWNLOAD_MS = 60_000;

/** What only the page can do. A worker has no use for them. */
export const page = {
  /** @type {(number: number, question: string) => void} */
  askToThink: () => {},
  pickFiles: () => {},
  /** The words of the panic that has ended the program, if one has. */
  panic: '',
};

export function milliseconds() {
  return performance.now();
}

export function secondsSince1970() {
  return Date.now() / 1000;
}

/** @param {number} seconds */
export function dateInWords(seconds) {
  return new Date(1000 * seconds).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function randomWord() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @param {string} message */
export function report(message) {
  console.info(message);
}

/** @param {string} message */
export function notePanic(message) {
  page.panic = message;
}

/**
 * @param {number} number
 * @param {string} question
 */
export function askToThink(number, question) {
  page.askToThink(number, question);
}

export function pickFiles() {
  page.pickFiles();
}

/**
 * Only a secure page has a clipboard.
 * @param {string} text
 */
export function copy(text) {
  navigator.clipboard?.writeText(text).catch((error) => console.info(error));
  return Boolean(navigator.clipboard);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes They lie in the program's memory, so they are copied.
 */
export function download(name, bytes) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
