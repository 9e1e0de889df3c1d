// The atlas's data, and the constants and small functions that the other scripts share.
/* exported atlas, PAPER, INK, WATER_INK, CAMERA_INK, SHIP_INK, STORM_INK, FACE, TAU,
   radians, clamp, distance, counted, kilometres, roundLength, isMapped, contextOf */

/**
 * @typedef {number[]} Point an x and a z in the world, in metres, or an x and a y on the screen, in pixels
 * @typedef {{
 *   name: string, staged: boolean, recipe: string, biome: string, radius: number, height: number, at: Point, summit: Point,
 *   coast: Point[][], depths: {loops: Point[][]}[], soundings: number[][],
 * }} Island
 * @typedef {{day: number, time: string}} DayAndTime
 * @typedef {DayAndTime & {kind: 'camera' | 'ship', name: string, bearing: number, points: Point[]}} Track
 * @typedef {{at: Point, strength: number, radius: number, heading: number}} Storm
 * @typedef {Storm & DayAndTime & {scene: string, facing: number, path: Point[]}} StagedStorm
 * @typedef {DayAndTime & {
 *   sunBearing: number, sunElevation: number, windSpeed: number, windFrom: number, storms: Storm[], fog: number[],
 * }} Moment
 * @typedef {{file: string, metresPerPixel: number, corner: Point}} Tile
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

/**
 * The contents of atlas.json, with the seed as text.
 * @type {{
 *   seed: string, centre: Point, radius: number, exact: boolean, seaDepth: number,
 *   islands: Island[], tracks: Track[], stagedStorms: StagedStorm[], tiles: {size: number, sea: string, files: Tile[]},
 *   weather: {fogSide: number, moments: Moment[], otherMoments: Moment[]},
 * }}
 */
const atlas = JSON.parse(document.getElementById('data')?.textContent ?? '');

const PAPER = '#f6f0df';
const INK = '#2c2f33';
const WATER_INK = '#3d7189';
const CAMERA_INK = '#a8236b';
const SHIP_INK = '#1d4f91';
const STORM_INK = '74, 62, 122';
const FACE = getComputedStyle(document.body).fontFamily;
const TAU = 2 * Math.PI;

/** @param {number} degrees */
const radians = degrees => degrees * Math.PI / 180;
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
/** @type {(from: Point, to: Point) => number} */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** @param {number} metres */
const kilometres = metres => `${+(metres / 1000).toFixed(3)}`.replace('-', '\u2212');

/**
 * Returns whether a place is on the map, or within a margin of it.
 * @param {Point} place
 */
const isMapped = (place, margin = 0) =>
  place.every((metres, axis) => Math.abs(metres - atlas.centre[axis]) <= atlas.radius + margin);

/**
 * Returns the greatest of 1, 2 or 5 times a power of ten that is no more than a length.
 * @param {number} metres
 */
function roundLength(metres) {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([5, 2].find(digit => digit * power <= metres) ?? 1);
}

/**
 * Gives a canvas as many pixels as the screen has there, and a context that counts in the page's pixels.
 * @param {HTMLCanvasElement} canvas
 */
function contextOf(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
