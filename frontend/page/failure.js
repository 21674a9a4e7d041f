// Says in words when the page cannot go on. It is no module, so it runs even if no module loads.

{
  /** @param {string} words */
  const fail = (words) => {
    const show = () => {
      const news = document.getElementById('news');
      const curtain = document.getElementById('curtain');
      if (news && curtain && !('hasFailed' in curtain.dataset)) {
        const button = document.createElement('button');
        button.textContent = 'Reload';
        button.addEventListener('click', () => location.reload());
        document.getElementById('choices')?.replaceChildren(button);
        news.textContent = words;
        curtain.hidden = false;
        curtain.dataset.hasFailed = '';
      }
    };
    if (document.readyState === 'loading') {
      addEventListener('DOMContentLoaded', show);
    } else {
      show();
    }
  };

  // A script that does not load tells only its own element, so this listens on the way down.
  addEventListener('error', (event) => {
    if (event.target instanceof HTMLScriptElement) {
      const advice = location.protocol === 'file:' ? 'It has to come from a web server.' : 'Check the connection.';
      fail(`Fathom could not be loaded. ${advice}`);
    }
  }, { capture: true });
  addEventListener('fathom-failure', (event) => fail(/** @type {CustomEvent<string>} */ (event).detail));
}
