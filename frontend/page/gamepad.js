// Gamepads, as keys. The shoulder buttons go through the page's controls, so all of those can be reached.

/** Buttons by their numbers in the standard layout. */
const PRESS = 0;
const CANCEL = 1;
const SHIFT = 2;
const PREVIOUS = 4;
const NEXT = 5;
/** @type {Record<number, string>} */
const KEYS = { [PRESS]: 'Enter', 3: 'Space', 8: 'F2', 9: 'F10', 12: 'ArrowUp', 13: 'ArrowDown', 14: 'ArrowLeft', 15: 'ArrowRight' };
/** How far the left stick leans before it counts as the cross. */
const LEAN = 0.6;

/**
 * A pad has to be asked, so that is done at each frame, but only while there is one.
 * @param {(gesture: object) => void} send
 */
export function listenToGamepads(send) {
  /** @type {Set<number>} */
  let held = new Set();
  let isAsking = false;

  const ask = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(pads.flatMap(buttonsOf));
    for (const button of [...held].filter((one) => !now.has(one) && one in KEYS)) {
      send({ key_up: KEYS[button] });
    }
    for (const button of [...now].filter((one) => !held.has(one))) {
      press(button, now.has(SHIFT), send);
    }
    held = now;
    isAsking = pads.length > 0;
    if (isAsking) {
      requestAnimationFrame(ask);
    }
  };
  addEventListener('gamepadconnected', () => isAsking || ask());
}

/** @param {Gamepad} pad */
function buttonsOf({ buttons, axes: [across, down] }) {
  const pressed = buttons.flatMap((button, number) => (button.pressed ? [number] : []));
  const leans = [down < -LEAN, down > LEAN, across < -LEAN, across > LEAN];
  return [...pressed, ...[12, 13, 14, 15].filter((_, way) => leans[way])];
}

/**
 * @param {number} button
 * @param {boolean} shift
 * @param {(gesture: object) => void} send
 */
function press(button, shift, send) {
  const focused = document.activeElement instanceof HTMLButtonElement ? document.activeElement : null;
  if (button === PREVIOUS || button === NEXT) {
    const controls = [...document.querySelectorAll('button')].filter((one) => one.offsetParent && !one.closest('[inert]'));
    const place = focused ? controls.indexOf(focused) + (button === NEXT ? 1 : -1) : (button === NEXT ? 0 : -1);
    document.body.classList.add('by-gamepad');
    controls.at(place % controls.length)?.focus();
  } else if (button === PRESS && focused) {
    focused.click();
  } else if (button === CANCEL) {
    send({ cancel: null });
  } else if (button in KEYS) {
    focused?.blur();
    send({ key_down: { key: KEYS[button], shift } });
  }
}
