// What the browser remembers. A browser may refuse to store anything, and the page works on.

/** @typedef {'localStorage' | 'sessionStorage'} Place The first is for every tab, and the second for this one. */

/**
 * @param {Place} place
 * @param {string} name
 * @returns {any} `null` if nothing has been stored.
 */
export function recall(place, name) {
  try {
    return JSON.parse(window[place].getItem(`fathom.${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} name
 * @param {unknown} value
 */
export function remember(place, name, value) {
  try {
    window[place].setItem(`fathom.${name}`, JSON.stringify(value));
  } catch {
    // It is then remembered only until the page is closed.
  }
}

/** The secret by which the host knows this phone again. */
export function ticket() {
  return String(recall('sessionStorage', 'ticket') ?? recall('localStorage', 'ticket') ?? newTicket('localStorage'));
}

/** @param {Place} place */
export function newTicket(place) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  remember(place, 'ticket', secret);
  return secret;
}
