// Real buttons and fields over the canvas, for a keyboard and a screen reader.
//
// Controls that scroll together share a window, which really scrolls. So when the browser brings
// one into view, the app is told to move its picture by as much.

/** @typedef {[number, number, number, number]} Box Left, top, width and height. */
/** @typedef {{label: string, region?: string, text?: string, area: Box, window: Box}} Control */

/**
 * @typedef {object} Pane
 * @property {HTMLElement} element
 * @property {HTMLElement} content What gives it room to scroll.
 * @property {Box} box
 * @property {[number, number]} scroll As the app knows it.
 * @property {Map<string, HTMLElement>} controls
 */

/** It is more than the app takes, and little enough to fit in a message. */
const LONGEST_TEXT = 40;

export class Controls {
  /** @type {Map<string, Pane>} */
  #panes = new Map();
  #root;
  #send;

  /**
   * @param {HTMLElement} root
   * @param {(gesture: object) => void} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    root.addEventListener('scroll', () => this.reportScrolling(), { capture: true });
  }

  /**
   * An element lasts for as long as its control does, so that it keeps the focus.
   * @param {Control[]} controls
   */
  show(controls) {
    /** @type {Map<string, Control[]>} */
    const groups = new Map();
    for (const control of controls) {
      const key = String(control.window);
      groups.set(key, [...(groups.get(key) ?? []), control]);
    }
    const hadFocus = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const spare = new Map([...this.#panes.values()].flatMap((pane) => [...pane.controls]));
    const unused = [...this.#panes].filter(([key]) => !groups.has(key)).map(([, pane]) => pane);
    const panes = new Map();
    for (const [key, group] of groups) {
      const pane = this.#panes.get(key) ?? unused.shift() ?? newPane();
      this.#fill(pane, group, spare);
      panes.set(key, pane);
    }
    this.#panes = panes;
    arrange(this.#root, [...panes.values()].map((pane) => pane.element));
    for (const pane of panes.values()) {
      pane.element.scrollTo(...pane.scroll);
      pane.scroll = [pane.element.scrollLeft, pane.element.scrollTop];
    }
    if (hadFocus instanceof HTMLElement && hadFocus !== document.activeElement) {
      hadFocus.focus({ preventScroll: true });
    }
  }

  /** Tells the app of any window that the browser has scrolled. */
  reportScrolling() {
    for (const pane of this.#panes.values()) {
      const { scrollLeft, scrollTop } = pane.element;
      const by = [scrollLeft - pane.scroll[0], scrollTop - pane.scroll[1]];
      if (by.some((distance) => Math.abs(distance) >= 1)) {
        const [x, y, width, height] = pane.box;
        pane.scroll = [scrollLeft, scrollTop];
        this.#send({ scroll: { at: [x + width / 2, y + height / 2], by } });
      }
    }
  }

  /**
   * @param {Pane} pane
   * @param {Control[]} group
   * @param {Map<string, HTMLElement>} spare The elements that have not been used again yet.
   */
  #fill(pane, group, spare) {
    pane.box = group[0].window;
    const [left, top, width, height] = pane.box;
    const originX = Math.min(left, ...group.map(({ area }) => area[0]));
    const originY = Math.min(top, ...group.map(({ area }) => area[1]));
    pane.scroll = [left - originX, top - originY];
    place(pane.element, pane.box);
    place(pane.content, [0, 0, pane.scroll[0] + width, pane.scroll[1] + height]);

    pane.controls = new Map();
    for (const control of group) {
      let key = `${control.text === undefined} ${control.region ?? control.label}`;
      while (pane.controls.has(key)) {
        key += '+';
      }
      const element = spare.get(key) ?? this.#newElement(control);
      spare.delete(key);
      pane.controls.set(key, element);
      const [x, y, ...size] = control.area;
      place(element, [x - originX, y - originY, ...size]);
      if (element.ariaLabel !== control.label) {
        element.setAttribute('aria-label', control.label);
      }
      if (element instanceof HTMLInputElement && element !== document.activeElement) {
        element.value = control.text ?? '';
      }
    }
    arrange(pane.element, [pane.content, ...pane.controls.values()]);
  }

  /** @param {Control} control */
  #newElement({ label, region, text }) {
    if (text === undefined) {
      const button = document.createElement('button');
      if (region) {
        button.dataset.region = region;
      }
      return button;
    }
    const input = document.createElement('input');
    input.maxLength = LONGEST_TEXT;
    input.enterKeyHint = 'done';
    input.autocomplete = 'off';
    input.addEventListener('input', () => this.#send({ text: { label, text: input.value } }));
    input.addEventListener('keydown', ({ key }) => key === 'Enter' && input.blur());
    return input;
  }
}

/** @returns {Pane} */
function newPane() {
  const element = document.createElement('div');
  const content = document.createElement('div');
  return { element, content, box: [0, 0, 0, 0], scroll: [0, 0], controls: new Map() };
}

/**
 * Gives a parent these children, and moves as few as it can.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children].filter((one) => !wanted.has(one))) {
    child.remove();
  }
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) {
      parent.insertBefore(child, parent.children[index] ?? null);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function place(element, box) {
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}
