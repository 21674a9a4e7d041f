// The piezo, and the phone's buzzer. A browser allows neither before the first tap.

/** These three are as in the app's own synth. */
const LOUDNESS = 0.18;
const HIGHEST_HERTZ = 8000;
const FADE_SECONDS = 0.002;

/** Milliseconds on and off, for each reason to buzz. */
const BUZZES = { turn: [40], hit: [180, 60, 180], signal: [30, 50, 30] };

export class Piezo {
  /** @type {{audio: AudioContext, oscillator: OscillatorNode, gain: GainNode} | null} */
  #voice = null;

  constructor() {
    // A finger counts as having asked for sound only once it has lifted.
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => this.#wake());
    }
  }

  /** @param {{hertz: number, volume: number}} tone At 0 hertz it is silent. */
  play({ hertz, volume }) {
    if (!this.#voice) {
      return;
    }
    const { audio, oscillator, gain } = this.#voice;
    if (hertz > 0) {
      this.#wake();
      oscillator.frequency.setValueAtTime(Math.min(hertz, HIGHEST_HERTZ), audio.currentTime);
    }
    gain.gain.setTargetAtTime(hertz > 0 ? LOUDNESS * volume / 100 : 0, audio.currentTime, FADE_SECONDS);
  }

  /** Stops the audio altogether, until the next note or tap. */
  rest() {
    this.play({ hertz: 0, volume: 0 });
    this.#voice?.audio.suspend().catch(() => {
      // It had never started.
    });
  }

  /** @param {keyof BUZZES} reason */
  buzz(reason) {
    // An iPhone has no `vibrate`.
    if (this.#voice) {
      navigator.vibrate?.(BUZZES[reason]);
    }
  }

  /** A phone stops its audio when it sleeps, so every tap starts that again. */
  #wake() {
    if (!this.#voice) {
      const audio = new AudioContext();
      const oscillator = new OscillatorNode(audio, { type: 'square' });
      const gain = new GainNode(audio, { gain: 0 });
      const filter = new BiquadFilterNode(audio, { type: 'lowpass', frequency: HIGHEST_HERTZ });
      oscillator.connect(filter).connect(gain).connect(audio.destination);
      oscillator.start();
      this.#voice = { audio, oscillator, gain };
    }
    if (this.#voice.audio.state !== 'running') {
      this.#voice.audio.resume().catch(() => {
        // There is no device to play on. The next tap tries again.
      });
    }
  }
}
