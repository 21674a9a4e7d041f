// Gamepads, as gestures for the app, which knows what each button does.

/** The web's standard layout has this many buttons that the app has names for. */
const BUTTONS = 16;
/** A stick is reported in steps of one part in this many, so that one at rest is silent. */
const STEPS = 32;

/**
 * A pad has to be asked, so that is done at each frame, but only while there is one.
 * @param {(gesture: object) => void} send
 */
export function listenToGamepads(send) {
  /** @type {boolean[]} */
  const pressed = [];
  const leans = [0, 0, 0, 0];
  let isAsking = false;

  const ask = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (let button = 0; button < BUTTONS; button += 1) {
      const isDown = pads.some((pad) => pad.buttons[button]?.pressed);
      if (isDown !== (pressed[button] ?? false)) {
        send(isDown ? { pad_down: button } : { pad_up: button });
      }
      pressed[button] = isDown;
    }
    for (const first of [0, 2]) {
      const lean = [first, first + 1].map((axis) => leanOf(pads, axis));
      if (lean.some((value, way) => value !== leans[first + way])) {
        send({ stick: { is_left: first === 0, lean } });
      }
      leans.splice(first, 2, ...lean);
    }
    isAsking = pads.length > 0;
    if (isAsking) {
      requestAnimationFrame(ask);
    }
  };
  addEventListener('gamepadconnected', () => {
    send({ pad_plugged: true });
    if (!isAsking) {
      ask();
    }
  });
  addEventListener('gamepaddisconnected', () => send({ pad_plugged: false }));
}

/**
 * Of several pads, the one that leans furthest counts.
 * @param {Gamepad[]} pads
 * @param {number} axis
 */
function leanOf(pads, axis) {
  const values = pads.map((pad) => Math.round((pad.axes[axis] ?? 0) * STEPS) / STEPS);
  return values.reduce((furthest, value) => (Math.abs(value) > Math.abs(furthest) ? value : furthest), 0);
}
