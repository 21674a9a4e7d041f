// The socket to the host. It calls again by itself, and each gesture takes effect exactly once.
// `frontend/src/phones/messages.rs` is the other end.

import { recall, remember } from './storage.js';

const HEARTBEAT_MS = 1000;
/** A host that has said nothing for so many heartbeats is called again. */
const MOST_SILENT_BEATS = 4;
const BETWEEN_CALLS_MS = 400;
const AFTER_A_GOODBYE_MS = 3000;

/** @typedef {{cause: 'wrong_code' | 'moved' | 'left' | 'ended', reason?: string}} Goodbye */

/**
 * @typedef {object} Listener
 * @property {() => object} hello What to say first.
 * @property {(hasLostGestures: boolean) => void} welcomed
 * @property {(change: any) => void} changed
 * @property {() => void} busy
 * @property {() => void} lost
 * @property {(goodbye: Goodbye) => void} sentAway
 */

/**
 * @typedef {object} Outbox
 * @property {string} run Which of the host's apps the gestures are for.
 * @property {number} heard How many that app is known to have had.
 * @property {object[]} gestures Those that come after.
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Outbox} It outlasts a reload. */
  #outbox = recall('sessionStorage', 'outbox') ?? { run: '', heard: 0, gestures: [] };
  #listener;
  #isWanted = false;
  #isWelcome = false;
  #silentBeats = 0;
  #nextCall = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#beat(), HEARTBEAT_MS);
    const keepOutbox = () => remember('sessionStorage', 'outbox', this.#outbox);
    addEventListener('pagehide', keepOutbox);
    // A hidden tab can be thrown away with no further event.
    document.addEventListener('visibilitychange', keepOutbox);
    addEventListener('online', () => this.#callIn(0));
    // Hanging up tells the others that this phone is away, and lets it sleep.
    document.addEventListener('visibilitychange', () => this.#callIn(0));
  }

  /** How many gestures have been made, and how many of those the app has had. */
  get counts() {
    const { heard, gestures } = this.#outbox;
    return { made: heard + gestures.length, heard };
  }

  start() {
    this.#isWanted = true;
    this.#callIn(0);
  }

  /** @param {object} gesture */
  sendGesture(gesture) {
    if (this.#isWelcome) {
      this.#outbox.gestures.push(gesture);
      this.send({ gesture });
    }
  }

  /** @param {unknown} message It is dropped unless the socket is open. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  /** @param {number} delay Hangs up now, and calls again after so many milliseconds. */
  #callIn(delay) {
    this.#socket?.close();
    this.#socket = null;
    if (this.#isWelcome) {
      this.#isWelcome = false;
      this.#listener.lost();
    }
    clearTimeout(this.#nextCall);
    if (this.#isWanted && !document.hidden) {
      this.#nextCall = window.setTimeout(() => this.#call(), delay);
    }
  }

  #call() {
    const address = new URL('socket', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#silentBeats = 0;

    // Inflating takes time, so each thing that happens waits for the one before.
    let queue = Promise.resolve();
    /** @param {() => void | Promise<void>} step */
    const inTurn = (step) => {
      queue = queue.then(() => (socket === this.#socket ? step() : undefined)).catch((error) => {
        reportError(error);
        this.#callIn(AFTER_A_GOODBYE_MS);
      });
    };
    socket.onopen = () => this.send({ hello: { ...this.#listener.hello(), made: this.counts.made } });
    socket.onclose = () => inTurn(() => this.#callIn(BETWEEN_CALLS_MS));
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => inTurn(async () => {
      const message = JSON.parse(typeof data === 'string' ? data : await inflate(data));
      if (socket === this.#socket) {
        this.#hear(message);
      }
    });
  }

  #beat() {
    this.#silentBeats += 1;
    if (this.#socket && this.#silentBeats > MOST_SILENT_BEATS) {
      this.#callIn(0);
    }
    this.send('ping');
  }

  /** @param {any} message */
  #hear(message) {
    this.#silentBeats = 0;
    if (message.welcome) {
      this.#takeWelcome(message.welcome);
    } else if (message.update) {
      this.#noteHeard(message.update.heard);
      this.#listener.changed(message.update.change);
    } else if (message.goodbye) {
      // A host that has closed may be brought back, and a full room may empty.
      this.#isWanted = message.goodbye.cause === 'ended';
      this.#isWelcome = false;
      this.#outbox.gestures = [];
      this.#callIn(AFTER_A_GOODBYE_MS);
      this.#listener.sentAway(message.goodbye);
    } else if (message === 'busy') {
      this.#listener.busy();
    }
  }

  /**
   * Gestures are sent again only to the app that they were made for. Another may show other things
   * in those places.
   * @param {{run: string, heard: number}} welcome
   */
  #takeWelcome({ run, heard }) {
    const isSameRun = run === this.#outbox.run;
    const hasLostGestures = !isSameRun && this.#outbox.gestures.some((gesture) => 'up' in gesture);
    if (!isSameRun) {
      this.#outbox = { run, heard, gestures: [] };
    }
    this.#noteHeard(heard);
    this.#isWelcome = true;
    for (const gesture of this.#outbox.gestures) {
      this.send({ gesture });
    }
    // Whatever was being held down when the line broke has been let go since.
    this.sendGesture({ blur: null });
    this.#listener.welcomed(hasLostGestures);
  }

  /** @param {number} heard */
  #noteHeard(heard) {
    this.#outbox.gestures.splice(0, heard - this.#outbox.heard);
    this.#outbox.heard = heard;
  }
}

/** @param {ArrayBuffer} bytes */
function inflate(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('deflate-raw'));
  return new Response(stream).text();
}
