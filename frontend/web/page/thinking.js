// Hands the computers' questions to a worker, so that the page never waits for one.

import { think } from './fathom.js';

/**
 * If the worker fails, the page thinks for itself from then on.
 * @param {WebAssembly.Module} module
 * @param {(number: number, findActions: () => string) => void} answer
 * @returns {(number: number, question: string) => void} What asks a question.
 */
export function startThinking(module, answer) {
  /** @type {Map<number, string>} */
  const unanswered = new Map();
  const worker = new Worker('thinker.js', { type: 'module' });
  let hasFailed = false;
  /** @type {(number: number, question: string) => void} The app is in the middle of a tick, so this waits. */
  const thinkHere = (number, question) => {
    setTimeout(() => answer(number, () => think(question)));
  };

  worker.addEventListener('message', ({ data: { number, actions } }) => {
    unanswered.delete(number);
    answer(number, () => actions);
  });
  for (const failure of ['error', 'messageerror']) {
    worker.addEventListener(failure, (event) => {
      event.preventDefault();
      hasFailed = true;
      worker.terminate();
      for (const [number, question] of unanswered) {
        thinkHere(number, question);
      }
      unanswered.clear();
    });
  }
  worker.postMessage({ module });

  return (number, question) => {
    if (hasFailed) {
      thinkHere(number, question);
    } else {
      unanswered.set(number, question);
      worker.postMessage({ number, question });
    }
  };
}
