// Draws the chart's graticule, border and compass rose.
/* global atlas, CAMERA_INK, INK, PAPER, TAU, clamp, distance, kilometres */
/* exported drawGraticule, drawBorder, drawRose */

/**
 * Returns the multiples of a step within the frame along an axis, each with its screen position.
 * @param {Chart} chart
 * @param {number} axis
 * @param {number} step
 */
function ticks(chart, axis, step) {
  const {left, top, right, bottom} = chart.frame;
  const [from, to] = [[left, top], [right, bottom]].map(corner => chart.toWorld(corner)[axis]);
  const ticks = [];
  for (let count = Math.ceil(from / step - 1e-6); count * step <= to + 1e-6; count++) {
    ticks.push({count, metres: count * step, pixel: chart.toScreen([count * step, count * step])[axis]});
  }
  return ticks;
}

/** @type {(chart: Chart, step: number) => void} */
function drawGraticule(chart, step) {
  ticks(chart, 0, step).forEach(({pixel}) => chart.stroke([[pixel, 0], [pixel, chart.height]], INK + '30', 0.7));
  ticks(chart, 1, step).forEach(({pixel}) => chart.stroke([[0, pixel], [chart.width, pixel]], INK + '30', 0.7));
}

/**
 * Draws the border: a double rule, chequered in fifths of the graticule, with world kilometres outside it.
 * @type {(chart: Chart, step: number) => void}
 */
function drawBorder(chart, step) {
  const context = chart.context;
  const {left, top, right, bottom} = chart.frame;
  const fifth = step / 5 / chart.view.scale;
  context.fillStyle = context.strokeStyle = INK;
  for (const {count, pixel} of ticks(chart, 0, step / 5)) {
    if (count % 2) [top - 5, bottom].forEach(y => context.fillRect(pixel, y, Math.min(fifth, right - pixel), 5));
  }
  for (const {count, pixel} of ticks(chart, 1, step / 5)) {
    if (count % 2) [left - 5, right].forEach(x => context.fillRect(x, pixel, 5, Math.min(fifth, bottom - pixel)));
  }
  for (const [out, width] of [[0, 1], [5, 1], [25, 1.6]]) {
    context.lineWidth = width;
    context.strokeRect(left - out, top - out, right - left + 2 * out, bottom - top + 2 * out);
  }
  for (const {metres, pixel} of ticks(chart, 0, step).filter(tick => tick.pixel > left + 20 && tick.pixel < right - 20)) {
    [top - 14, bottom + 16].forEach(y => chart.write(`x ${kilometres(metres)} km`, [pixel, y], '11px', INK));
  }
  for (const {metres, pixel} of ticks(chart, 1, step).filter(tick => tick.pixel > top + 20 && tick.pixel < bottom - 20)) {
    [left - 14, right + 16].forEach(x =>
      chart.at([x, pixel], -90, () => chart.write(`z ${kilometres(metres)} km`, [0, 0], '11px', INK)));
  }
}

/**
 * Returns the compass rose's position: a corner, or further from land if the whole map is in view.
 * @type {(chart: Chart, room: number) => Point}
 */
function placeOfRose(chart, room) {
  const frame = chart.frame;
  const corner = [frame.right - room, frame.bottom - room];
  if (chart.view.scale < chart.scaleFor(atlas.radius)) return corner;
  const [middleX, middleY] = [(frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2];
  const places = [corner, [corner[0], middleY], [frame.left + room, middleY], [middleX, corner[1]], [middleX, frame.top + room]];
  const islands = atlas.islands.map(island => chart.toScreen(island.at));
  /** @param {Point} place */
  const clearance = place => Math.min(1.4 * room, ...islands.map(island => distance(island, place)));
  return places.reduce((best, place) => (clearance(place) > clearance(best) ? place : best));
}

/**
 * Draws the compass rose, with the sun's bearing on its rim, and with rhumb lines when zoomed out.
 * @type {(chart: Chart, moment: Moment, rhumbs: boolean) => void}
 */
function drawRose(chart, moment, rhumbs) {
  const radius = clamp((chart.frame.right - chart.frame.left) / 10, 30, 62);
  const middle = placeOfRose(chart, radius + 34);
  for (let point = 0; rhumbs && point < 32; point++) {
    const colour = point % 4 ? (point % 2 ? '#a8236b1c' : '#2c7a5a28') : '#2c2f3330';
    chart.at(middle, point * 11.25, () => chart.stroke([[0, -radius], [0, -chart.width - chart.height]], colour, 0.7));
  }
  for (let degrees = 0; degrees < 360; degrees += 5) {
    chart.at(middle, degrees, () => chart.stroke([[0, -radius], [0, -radius + (degrees % 30 ? 4 : 9)]], INK, 0.6));
  }
  chart.at(middle, 0, context => [radius, 0.5 * radius].forEach(ring => {
    context.beginPath();
    context.arc(0, 0, ring, 0, TAU);
    Object.assign(context, {strokeStyle: INK, lineWidth: 0.7}).stroke();
  }));
  for (const degrees of [45, 135, 225, 315, 90, 180, 270, 0]) {
    const length = (degrees % 90 ? 0.62 : 0.9) * radius;
    chart.at(middle, degrees, context => [-7, 7].forEach(side => {
      const half = new Path2D(`M0 0 L${side} -7 L0 ${-length} Z`);
      context.fillStyle = side < 0 ? PAPER : degrees ? INK : CAMERA_INK;
      context.fill(half);
      Object.assign(context, {strokeStyle: INK, lineWidth: 0.6}).stroke(half);
    }));
  }
  chart.write('N', [middle[0], middle[1] - radius - 11], '15px', INK);
  if (moment.sunElevation >= 0) {
    chart.at(middle, moment.sunBearing, context => {
      context.beginPath();
      context.arc(0, -radius - 11, 6, 0, TAU);
      Object.assign(context, {fillStyle: '#f0b429', strokeStyle: '#9a6a00', lineWidth: 1}).fill();
      context.stroke();
    });
  }
}
