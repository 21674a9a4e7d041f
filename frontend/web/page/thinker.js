// The worker that computers think in. It is sent the compiled program, and then questions as text.

import { initSync, think } from './fathom.js';

addEventListener('message', ({ data }) => {
  if (data.module) {
    initSync({ module: data.module });
  } else {
    postMessage({ number: data.number, actions: think(data.question) });
  }
});
