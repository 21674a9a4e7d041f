// Fingers, the mouse and the keyboard, as gestures for the app.

/** Moves are sent no more often than the app ticks. */
const BETWEEN_MOVES_MS = 16;
/** A click that comes this soon after a pointer has lifted is that same tap. */
const SAME_TAP_MS = 700;
const PIXELS_A_NOTCH = 60;
/** The browser keeps these for itself. The app knows to give their commands other keys. */
const BROWSERS_KEYS = ['Tab', 'F5', 'F6', 'F11', 'F12'];

/** @typedef {[number, number]} Point */

/**
 * @param {HTMLElement} stage
 * @param {(gesture: object) => void} send
 */
export function listenToPointers(stage, send) {
  /** @type {Map<number, Point>} Those that are down. */
  const pointers = new Map();
  /** @type {Map<number, Point>} Where each of those came down. */
  const starts = new Map();
  /** How far apart two fingers were last said to be, or 0 while there is no pinch. */
  let spread = 0;
  let movedAt = 0;
  let liftedAt = -SAME_TAP_MS;
  let wheel = 0;

  /** @type {(place: {clientX: number, clientY: number}) => Point} */
  const locate = ({ clientX, clientY }) => {
    const { left, top } = stage.getBoundingClientRect();
    return [Math.round(clientX - left), Math.round(clientY - top)];
  };
  const pinch = () => {
    const [[x1, y1], [x2, y2]] = pointers.values();
    const distance = Math.max(1, Math.hypot(x2 - x1, y2 - y1));
    send({ pinch: { at: [(x1 + x2) / 2, (y1 + y2) / 2], factor: distance / (spread || distance) } });
    spread = distance;
  };

  stage.addEventListener('pointerdown', (event) => {
    if (event.target instanceof HTMLInputElement || event.button !== 0) {
      return;
    }
    // The element that was pressed may be gone before the pointer lifts.
    stage.setPointerCapture(event.pointerId);
    if (document.activeElement instanceof HTMLElement) {
      document.activeElement.blur();
    }
    pointers.set(event.pointerId, locate(event));
    starts.set(event.pointerId, locate(event));
    if (pointers.size === 1) {
      send({ down: locate(event) });
    } else {
      spread = 0;
      pinch();
      send({ other_finger_down: locate(event) });
    }
  });
  stage.addEventListener('pointermove', (event) => {
    if (pointers.has(event.pointerId)) {
      pointers.set(event.pointerId, locate(event));
    }
    if (event.timeStamp - movedAt < BETWEEN_MOVES_MS) {
      return;
    }
    movedAt = event.timeStamp;
    if (pointers.size > 1) {
      pinch();
    } else if (spread === 0) {
      send({ move: locate(event) });
    }
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    const start = starts.get(event.pointerId);
    starts.delete(event.pointerId);
    if (!pointers.delete(event.pointerId)) {
      return;
    }
    if (pointers.size > 0) {
      send({ finger_up: start });
      return;
    }
    liftedAt = event.timeStamp;
    if (event.type === 'pointerup' && spread === 0) {
      send({ move: locate(event) });
      send({ up: locate(event) });
    } else {
      send({ blur: null });
    }
    spread = 0;
  };
  stage.addEventListener('pointerup', lift);
  stage.addEventListener('pointercancel', lift);

  // A keyboard or a screen reader presses a button with no pointer. That is a tap on its middle.
  stage.addEventListener('click', ({ target, timeStamp, detail }) => {
    if (target instanceof HTMLButtonElement && (detail === 0 || timeStamp - liftedAt > SAME_TAP_MS)) {
      target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = target.getBoundingClientRect();
      const at = locate({ clientX: x + width / 2, clientY: y + height / 2 });
      send({ down: at });
      send({ up: at });
    }
  });
  // A button that a pointer has pressed takes no focus, so that Enter still goes to the game.
  stage.addEventListener('mousedown', (event) => {
    if (event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  });
  stage.addEventListener('contextmenu', (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
    }
  });
  stage.addEventListener('wheel', (event) => {
    event.preventDefault();
    wheel -= event.deltaY;
    const notches = Math.trunc(wheel / PIXELS_A_NOTCH);
    if (notches !== 0) {
      wheel -= notches * PIXELS_A_NOTCH;
      send({ move: locate(event) });
      send({ wheel: notches });
    }
  }, { passive: false });
}

/**
 * Keys go to the app, apart from those that the element with the focus has a use for.
 * @param {(gesture: object) => void} send
 */
export function listenToKeys(send) {
  addEventListener('keydown', (event) => {
    const { target, key } = event;
    const pressesAButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
    const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey || BROWSERS_KEYS.includes(key);
    if (target instanceof HTMLInputElement || pressesAButton || isTheBrowsers) {
      return;
    }
    event.preventDefault();
    send(event.repeat ? { key_repeat: nameOf(event) } : { key_down: { key: nameOf(event), shift: event.shiftKey } });
    if (key.length === 1) {
      send({ typed: key });
    }
  });
  addEventListener('keyup', (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      send({ key_up: nameOf(event) });
    }
  });
  addEventListener('blur', () => send({ blur: null }));
}

/**
 * The handheld's keys are a block of the keyboard, so they go by their places.
 * @param {KeyboardEvent} event
 */
function nameOf({ code }) {
  return code.replace(/^(Key|Digit)/, '');
}
