// Draws a scene on the canvas, pixel for pixel as the app's own painter does where a canvas can.

/** @import { Area, Figure, Scene } from './scene.js' */

/**
 * @typedef {object} Fit From a layer's points to the canvas's pixels.
 * @property {number} scale
 * @property {number} x
 * @property {number} y
 */

const BACKDROP = '#141a22';
/** A blurred figure is drawn this far off the canvas, so that only its shadow is seen. */
const FAR_AWAY = 20000;

/**
 * Repaints part of a scene, whose frame is as large as it fits and centred.
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 * @param {Area | null} stale With none, all is repainted.
 */
export function paint(context, { frame, layers }, stale) {
  const { width, height } = context.canvas;
  const scale = Math.min(width / frame.width, height / frame.height);
  const whole = {
    scale,
    x: Math.round(width / 2 - (frame.x + frame.width / 2) * scale),
    y: Math.round(height / 2 - (frame.y + frame.height / 2) * scale),
  };
  const patch = stale ? snapped(grown(stale, 2), whole) : { x: 0, y: 0, width, height };
  context.save();
  clipTo(context, patch);
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, width, height);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.fontKerning = 'none';
  context.textRendering = 'geometricPrecision';
  for (const { shift, clip, figures } of layers) {
    const fit = { scale, x: Math.round(whole.x + shift[0] * scale), y: Math.round(whole.y + shift[1] * scale) };
    const seen = { x: (patch.x - fit.x) / scale, y: (patch.y - fit.y) / scale, width: patch.width / scale, height: patch.height / scale };
    context.save();
    if (clip) {
      clipTo(context, snapped(clip, whole));
    }
    for (const figure of figures) {
      if (canReach(figure, seen)) {
        draw(context, figure, fit);
      }
    }
    context.restore();
  }
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Figure} figure
 * @param {Fit} fit
 */
function draw(context, figure, fit) {
  const { kind, area, size, line, blur } = figure;
  const { scale } = fit;
  const x = fit.x + area.x * scale;
  const y = fit.y + area.y * scale;
  context.fillStyle = figure.colour;
  if (kind === 'text') {
    context.font = `${figure.isBold ? 'bold ' : ''}${size * scale}px Fathom, sans-serif`;
    context.fillText(figure.text ?? '', x, Math.round(y), area.width * scale + 1);
    return;
  }

  const radius = Math.floor(blur * scale);
  if (radius > 0) {
    context.save();
    context.translate(-FAR_AWAY, 0);
    context.shadowOffsetX = FAR_AWAY;
    context.shadowColor = figure.colour;
    // This is twice the deviation of the two box blurs that the app's painter makes.
    context.shadowBlur = 2 * Math.sqrt(((2 * radius + 1) ** 2 - 1) / 6);
    context.fillStyle = 'black';
  }
  context.beginPath();
  if (kind === 'rectangle') {
    // Its edges snap to pixels, and its outline lies inside them.
    const inset = line * scale / 2;
    const inner = grown(snapped(area, fit), -inset);
    context.roundRect(inner.x, inner.y, inner.width, inner.height, Math.max(0, size * scale - inset));
  } else if (kind === 'circle') {
    const half = Math.abs(area.width) * scale / 2;
    context.arc(x + half, y + half, half, 0, 2 * Math.PI);
  } else {
    for (const [across, down] of figure.points ?? []) {
      context.lineTo(x + across * scale, y + down * scale);
    }
    if (figure.isClosed) {
      context.closePath();
    }
  }
  if (line > 0) {
    context.strokeStyle = context.fillStyle;
    context.lineWidth = line * scale;
    context.setLineDash(figure.isDashed ? [2 * (line + 1) * scale] : []);
    context.stroke();
  } else {
    context.fill();
  }
  if (radius > 0) {
    context.restore();
  }
}

/**
 * @param {Figure} figure
 * @param {Area} seen
 */
function canReach({ kind, area, size, line, blur }, seen) {
  const margin = 2 + (kind === 'text' ? 1.3 * size : line + 3 * blur);
  return area.x - margin < seen.x + seen.width && area.x + area.width + margin > seen.x
    && area.y - margin < seen.y + seen.height && area.y + area.height + margin > seen.y;
}

/**
 * The nearest whole pixels, and at least one each way.
 * @param {Area} area
 * @param {Fit} fit
 * @returns {Area}
 */
function snapped(area, fit) {
  const x = Math.round(fit.x + area.x * fit.scale);
  const y = Math.round(fit.y + area.y * fit.scale);
  const right = Math.round(fit.x + (area.x + area.width) * fit.scale);
  const bottom = Math.round(fit.y + (area.y + area.height) * fit.scale);
  return { x, y, width: Math.max(1, right - x), height: Math.max(1, bottom - y) };
}

/**
 * @param {Area} area
 * @param {number} margin
 * @returns {Area}
 */
function grown({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Area} area In pixels.
 */
function clipTo(context, { x, y, width, height }) {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}
