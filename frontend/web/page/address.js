// Keeps the browser's history as deep as the app's pages, and its address on the game in play.

/** @typedef {{depth: number, cartridge: string | null, title: string}} Place */

export class Address {
  /** That of the history's entry which is current. */
  #depth = Number(history.state?.depth ?? 0);
  /** @type {Place} */
  #place = { depth: 0, cartridge: null, title: '' };
  /** Whether the history is on its way back to the app's place. */
  #isCatchingUp = false;

  /** @param {{goBack: (steps: number) => void, goTo: (cartridge: string) => void}} app */
  constructor(app) {
    addEventListener('popstate', ({ state }) => {
      // An entry with no state is one that the user has just typed.
      const steps = this.#depth - (state?.depth ?? this.#depth + 1);
      this.#depth -= steps;
      if (this.#isCatchingUp) {
        this.#isCatchingUp = false;
      } else if (steps > 0) {
        app.goBack(steps);
      } else if (Address.cartridge()) {
        app.goTo(Address.cartridge());
      }
      this.follow(this.#place);
    });
  }

  /** The name after `#`, which may be empty. */
  static cartridge() {
    return new URLSearchParams(`name=${location.hash.slice(1)}`).get('name') ?? '';
  }

  /** @param {Place} place */
  follow(place) {
    this.#place = place;
    document.title = place.title;
    if (this.#isCatchingUp) {
      return;
    }
    if (this.#depth > place.depth) {
      this.#isCatchingUp = true;
      history.go(place.depth - this.#depth);
      return;
    }
    const bare = location.pathname + location.search;
    const url = place.cartridge ? `${bare}#${encodeURIComponent(place.cartridge)}` : bare;
    history.replaceState({ depth: this.#depth }, '', this.#depth === 0 ? bare : url);
    while (this.#depth < place.depth) {
      this.#depth += 1;
      history.pushState({ depth: this.#depth }, '', url);
    }
  }
}
