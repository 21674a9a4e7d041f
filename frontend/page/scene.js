// The scene as the app has laid it out. `frontend/app/src/paint/wire.rs` writes its changes.

/** @typedef {{x: number, y: number, width: number, height: number}} Area In points. */

/**
 * @typedef {object} Figure Its lengths are in points.
 * @property {'rectangle' | 'circle' | 'path' | 'text'} kind
 * @property {string} colour
 * @property {Area} area That of text starts at its baseline.
 * @property {number} line The width of its outline. At 0 it is filled.
 * @property {boolean} isDashed
 * @property {number} blur
 * @property {number} size The radius of a rectangle's corners, or the size of text.
 * @property {boolean} [isBold]
 * @property {string} [text]
 * @property {boolean} [isClosed]
 * @property {number[][]} [points] From the corner of its area.
 */

/** @typedef {{shift: [number, number], clip: Area | null, figures: Figure[]}} Layer */
/** @typedef {{frame: Area, layers: Layer[]}} Scene */
/** @typedef {{area: Area, gap: number, depth: number, colour: number, darkness: number[]}} Lcd */
/** @typedef {{shift: [number, number], clip: Area | null, pieces: Record<string, any[]>[], lcd?: Lcd}} LayerChange */
/** @typedef {{frame: Area, stale: Area, layers: (LayerChange | null)[]}} SceneChange */

const PARTS_OF_A_POINT = 16;
const LCD_SIDE = 16;

/** @type {Scene} */
export const BLANK = { frame: { x: 0, y: 0, width: 1, height: 1 }, layers: [] };

/**
 * @param {Scene} old
 * @param {SceneChange} change
 * @returns {Scene}
 */
export function changed(old, change) {
  const layers = change.layers.map((layer, index) => {
    if (!layer) {
      return old.layers[index];
    }
    const figures = layer.lcd ? pixelsOf(layer.lcd) : layer.pieces.flatMap((piece) => figuresOf(piece, old));
    return { shift: layer.shift, clip: layer.clip, figures };
  });
  return { frame: change.frame, layers };
}

/** @param {Scene} scene All its text, in the order that it is drawn. */
export function wordsOf(scene) {
  return scene.layers.flatMap((layer) => layer.figures.flatMap((figure) => figure.text ?? [])).join(' ');
}

/**
 * @param {Record<string, any[]>} piece
 * @param {Scene} old
 * @returns {Figure[]}
 */
function figuresOf(piece, old) {
  if (piece.keep) {
    const [layer, first, count] = piece.keep;
    return old.layers[layer].figures.slice(first, first + count);
  }
  const [kind, [colour, edges, ...rest]] = Object.entries(piece)[0];
  const [x, y, width, height] = edges.map(inPoints);
  const figure = plain(/** @type {Figure['kind']} */ (kind), colour, { x, y, width, height });
  if (kind === 'text') {
    const [size, isBold, text] = rest;
    return [{ ...figure, size: inPoints(size), isBold, text }];
  }
  const [[line, isDashed, blur], ...shape] = rest;
  Object.assign(figure, { line: inPoints(line), isDashed: Boolean(isDashed), blur: inPoints(blur) });
  if (kind === 'rectangle') {
    figure.size = inPoints(shape[0]);
  } else if (kind === 'path') {
    figure.isClosed = shape[0];
    figure.points = shape[1].map((/** @type {number[]} */ point) => point.map(inPoints));
  }
  return [figure];
}

/**
 * @param {Lcd} lcd
 * @returns {Figure[]} The shadows, and then the squares.
 */
function pixelsOf({ area, gap, depth, colour, darkness }) {
  const pitch = area.width / LCD_SIDE;
  /** @type {(offset: number, share: number) => Figure[]} */
  const squares = (offset, share) => darkness.flatMap((level, index) => {
    const x = area.x + (index % LCD_SIDE) * pitch + offset;
    const y = area.y + Math.floor(index / LCD_SIDE) * pitch + offset;
    const square = { x, y, width: pitch - gap, height: pitch - gap };
    return level > 0 ? [plain('rectangle', colour * 256 + Math.floor(level * share), square)] : [];
  });
  return [...squares(depth, 1 / 5), ...squares(0, 1)];
}

/**
 * @param {Figure['kind']} kind
 * @param {number} colour As `0xRRGGBBAA`.
 * @param {Area} area
 * @returns {Figure}
 */
function plain(kind, colour, area) {
  return { kind, colour: `#${colour.toString(16).padStart(8, '0')}`, area, line: 0, isDashed: false, blur: 0, size: 0 };
}

/** @param {number} length */
function inPoints(length) {
  return length / PARTS_OF_A_POINT;
}
