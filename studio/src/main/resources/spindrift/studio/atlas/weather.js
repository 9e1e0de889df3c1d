// Draws and describes the weather: fog, storms, and the strip behind the slider.
/* global atlas, CAMERA_INK, STORM_INK, TAU, clamp, contextOf, counted, distance, isMapped, radians */
/* exported momentIndexOf, sceneOf, stormAt, describeStorms, countStorms, drawFog, drawStorm, drawStrip */

/** A storm is this much longer than it is deep. */
const STORM_LENGTH = 1.5;
/** The least strength of a storm. A weaker cell is a shower. */
const STORM_STRENGTH = 0.45;
/** The radius of a storm's outermost ring, in storm radii. */
const OUTER_RING = 1.4;

/** @type {(one: DayAndTime, other: DayAndTime) => number} */
const compareTimes = (one, other) => one.day - other.day || Number(one.time > other.time) - Number(one.time < other.time);

/** The slider's steps: the mapped days, and the start of each shot that lies outside them. */
const moments = [...atlas.weather.moments, ...atlas.weather.otherMoments].sort(compareTimes);

/**
 * Returns the last of the slider's steps that is not after a time.
 * @param {DayAndTime} time
 */
const momentIndexOf = time => moments.findLastIndex(moment => compareTimes(moment, time) <= 0);

/**
 * @param {Storm} storm
 * @returns {storm is StagedStorm}
 */
const isStaged = storm => 'scene' in storm;
/** @param {Storm} storm */
const facingOf = storm => (isStaged(storm) ? storm.facing : storm.heading);

/**
 * Returns the name that the script uses. A shot's own scene has the shot's name, after "shot/".
 * @param {StagedStorm} storm
 */
const sceneOf = storm => storm.scene.replace(/^shot\//, '');

const stagedStorms = atlas.stagedStorms.filter(storm =>
  [storm.at, ...storm.path].some(place => isMapped(place, OUTER_RING * STORM_LENGTH * storm.radius)));

/**
 * Returns a place's distance from a storm's eye in radii, with the storm's ellipse scaled to a circle.
 * @type {(storm: Storm, place: Point) => number}
 */
function radiiTo(storm, place) {
  const [x, z] = place.map((metres, axis) => (metres - storm.at[axis]) / storm.radius);
  const [sine, cosine] = [Math.sin(radians(facingOf(storm))), Math.cos(radians(facingOf(storm)))];
  return Math.hypot((x * cosine + z * sine) / STORM_LENGTH, x * sine - z * cosine);
}

/**
 * Returns the storm or shower whose rings hold a place. A staged one comes first.
 * @type {(moment: Moment, place: Point) => Storm | undefined}
 */
function stormAt(moment, place) {
  return [stagedStorms, moment.storms].flatMap(storms => /** @type {Storm[]} */ (storms)
      .filter(storm => radiiTo(storm, place) <= (storm.strength < STORM_STRENGTH ? 1 : OUTER_RING))
      .sort((a, b) => radiiTo(a, place) - radiiTo(b, place))).at(0);
}

/** @param {Moment} moment */
function countStorms(moment) {
  const natural = moment.storms.filter(storm => storm.strength >= STORM_STRENGTH).length;
  if (stagedStorms.length === 0) return `${counted(natural, 'storm')} (violet)`;
  return `${counted(natural + stagedStorms.length, 'storm')}: ${stagedStorms.length} staged (magenta), ${natural} natural (violet)`;
}

/**
 * Returns sentences about the storm that a place is in, or else the nearest.
 * @type {(moment: Moment, place: Point) => string}
 */
function describeStorms(moment, place) {
  const storm = stormAt(moment, place) ?? [...stagedStorms, ...moment.storms.filter(cell => cell.strength >= STORM_STRENGTH)]
      .sort((a, b) => distance(a.at, place) - distance(b.at, place)).at(0);
  if (!storm) return '';
  const kind = isStaged(storm) ? `A storm staged in \u2018${sceneOf(storm)}\u2019` : storm.strength < STORM_STRENGTH ? 'A shower' : 'A storm';
  const bearing = (Math.round(Math.atan2(storm.at[0] - place[0], place[1] - storm.at[1]) * 360 / TAU) + 360) % 360;
  const away = (distance(storm.at, place) / 1000).toFixed(1);
  const where = away === '0.0' ? 'has its eye here' : `lies ${away} km off at ${bearing}\u00b0`;
  const motion = !isStaged(storm) ? '' : storm.path.length ? ` Its front faces ${storm.facing}\u00b0.` : ' It stays in place.';
  return `${kind} ${where}: strength ${Number(storm.strength.toFixed(2))}, heading ${storm.heading}\u00b0.${motion}`;
}

/**
 * Draws fog as fine hatching, as dense as the fog is strong.
 * @type {(chart: Chart, moment: Moment) => void}
 */
function drawFog(chart, moment) {
  if (!moment.fog.length) return;
  const {context, frame} = chart;
  const run = 12;
  for (let y = frame.top + 2; y < frame.bottom; y += 5) {
    for (let x = frame.left; x < frame.right; x += run) {
      context.fillStyle = `rgba(96, 106, 120, ${0.4 * fogAt(moment, chart.toWorld([x + run / 2, y]))})`;
      context.fillRect(x, Math.round(y), run, 2);
    }
  }
}

/** @type {(chart: Chart, storm: Storm) => void} */
function drawStorm(chart, storm) {
  const staged = isStaged(storm);
  if (staged) chart.stroke([storm.at, ...storm.path].map(point => chart.toScreen(point)), CAMERA_INK, 1, [1, 4]);
  const radius = storm.radius / chart.view.scale;
  if (!chart.isNear(storm.at, 3 * radius)) return;
  const middle = chart.toScreen(storm.at);
  const ink = staged ? CAMERA_INK : `rgba(${STORM_INK}, ${0.25 + 0.6 * storm.strength})`;
  chart.at(middle, facingOf(storm), context => {
    const wash = context.createRadialGradient(0, 0, 0.5 * radius, 0, 0, 1.75 * radius);
    wash.addColorStop(0, `rgba(${STORM_INK}, ${0.42 * storm.strength})`);
    wash.addColorStop(1, `rgba(${STORM_INK}, 0)`);
    context.save();
    context.scale(STORM_LENGTH, 1);
    context.fillStyle = wash;
    context.fillRect(-2 * radius, -2 * radius, 4 * radius, 4 * radius);
    context.restore();
    for (const ring of storm.strength < STORM_STRENGTH ? [1] : [0.55, 1, OUTER_RING]) {
      context.beginPath();
      context.ellipse(0, 0, STORM_LENGTH * ring * radius, ring * radius, 0, 0, TAU);
      context.setLineDash(storm.strength < STORM_STRENGTH || staged ? [3, 3] : []);
      Object.assign(context, {strokeStyle: ink, lineWidth: 0.7}).stroke();
    }
  });
  const edge = radius / radiiTo({...storm, at: [0, 0], radius: 1}, [Math.sin(radians(storm.heading)), -Math.cos(radians(storm.heading))]);
  chart.at(middle, storm.heading, () => chart.stroke([[-4, -edge - 1], [0, -edge - 7], [4, -edge - 1]], ink, 1.3));
  if (storm.strength >= STORM_STRENGTH || staged) {
    chart.write(`${staged ? 'staged ' : ''}${storm.strength.toFixed(1)}`, [middle[0], middle[1] - (staged ? 20 : 0)], 'italic 12px', `rgb(${STORM_INK})`, true);
  }
}

/**
 * Returns the fog's strength from 0 to 1, interpolated in the moment's grid, which spans the map.
 * @type {(moment: Moment, place: Point) => number}
 */
function fogAt(moment, place) {
  if (!moment.fog.length) return 0;
  const side = atlas.weather.fogSide;
  const [x, z] = place.map((metres, axis) =>
    clamp(((metres - atlas.centre[axis]) / atlas.radius + 1) / 2, 0, 0.9999) * (side - 1));
  /** @param {number} start */
  const row = start => moment.fog[start] * (1 - x % 1) + moment.fog[start + 1] * (x % 1);
  const first = Math.floor(z) * side + Math.floor(x);
  return (row(first) * (1 - z % 1) + row(first + side) * (z % 1)) / 100;
}

/**
 * Draws the strip behind the slider: night, and for each moment its storms from below and its fog from above.
 * @param {HTMLCanvasElement} canvas
 */
function drawStrip(canvas) {
  const context = contextOf(canvas);
  const [width, height] = [canvas.clientWidth / moments.length, canvas.clientHeight];
  /** @param {Moment} moment */
  const stormOf = moment => moment.storms.reduce((sum, storm) => sum + storm.strength ** 2, 0);
  const stormiest = Math.max(2, ...moments.map(stormOf));
  moments.forEach((moment, index) => {
    const [left, right] = [index, index + 1].map(edge => Math.round(edge * width));
    /** @type {(colour: string, top: number, size: number) => void} */
    const fill = (colour, top, size) => Object.assign(context, {fillStyle: colour}).fillRect(left, top, right - left, size);
    fill(moment.sunElevation < -4 ? '#d5d3cd' : moment.sunElevation < 6 ? '#f3d9a4' : '#fffdf5', 0, height);
    fill('#7d879488', 0, 0.5 * height * Math.max(0, ...moment.fog) / 100);
    fill(`rgba(${STORM_INK}, 0.8)`, height, -0.7 * height * stormOf(moment) / stormiest);
    if (atlas.weather.otherMoments.includes(moment)) fill(CAMERA_INK, 0, 4);
  });
}
