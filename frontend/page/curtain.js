// What covers the app while there is none to show: news of the call, and the form for the code.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} words
 * @param {Record<string, () => void>} choices A button for each, by its label.
 */
export function say(words, choices = {}) {
  element('news').textContent = words;
  element('code-form').hidden = true;
  element('choices').replaceChildren(...Object.entries(choices).map(([label, choose]) => {
    const button = document.createElement('button');
    button.textContent = label;
    button.addEventListener('click', choose);
    return button;
  }));
  setDrawn(true);
}

/**
 * @param {string} words
 * @param {(code: string) => void} take
 */
export function askForTheCode(words, take) {
  say(words);
  const form = element('code-form');
  const field = /** @type {HTMLInputElement} */ (element('code'));
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    field.blur();
    take(field.value);
  };
  field.focus();
}

/** @param {boolean} isDrawn While it is, nothing behind it can be pressed. */
export function setDrawn(isDrawn) {
  isDrawn ||= 'hasFailed' in element('curtain').dataset;
  element('curtain').hidden = !isDrawn;
  element('stage').inert = isDrawn;
}
