// The user's own files, from a picker or by being dropped on the page.

import { say, setDrawn } from './curtain.js';

/** They are far above any save, tape or image. */
const MOST_FILES = 200;
const MOST_MEGABYTES = 64;

/**
 * @param {(files: {name: string, bytes: Uint8Array, text: string}[]) => void} open
 * @returns {() => void} What shows the picker.
 */
export function takeFiles(open) {
  /** @param {string} words */
  const refuse = (words) => say(words, { 'Go on': () => setDrawn(false) });
  /** @param {File[]} files */
  const read = async (files) => {
    if (files.length > MOST_FILES || files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
      refuse(`Fathom opens up to ${MOST_FILES} files and ${MOST_MEGABYTES} MB at once.`);
      return;
    }
    const contents = [];
    for (const file of files) {
      try {
        contents.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()), text: await textOf(file) });
      } catch {
        refuse(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
        return;
      }
    }
    open(contents);
  };

  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true });
  document.body.append(picker);
  picker.addEventListener('change', async () => {
    await read([...picker.files ?? []]);
    picker.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    read([...event.dataTransfer?.files ?? []]);
  });
  return () => picker.click();
}

/**
 * Unlike `file.text()`, a reader heeds a byte order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
}
