// The page's controls. Names come from scripts, so they reach the page only as textContent.

const CLOSEST_SCALE = 0.4;
const ZOOM_STEP = 2;
const PAN_PIXELS = 80;
/** A press that moves further than this many pixels is a drag. */
const CLICK_PIXELS = 4;

const element = id => document.getElementById(id);
const moments = atlas.weather.moments;
const chart = new Chart(element('chart'), redraw);
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const now = () => moments[element('hour').value];

let pin = null;
let waiting = false;

function redraw() {
  if (waiting) return;
  waiting = true;
  requestAnimationFrame(() => {
    waiting = false;
    chart.draw(now(), pin);
  });
}

function show([x, z], scale) {
  const within = (metres, axis) => clamp(metres, atlas.centre[axis] - atlas.radius, atlas.centre[axis] + atlas.radius);
  chart.view = {x: within(x, 0), z: within(z, 1), scale: limited(scale)};
  const frame = chart.frame();
  Object.assign(element('scale').style, {left: `${frame.left + 14}px`, bottom: `${chart.height - frame.bottom + 14}px`});
  const length = roundLength(200 * chart.view.scale);
  element('bar').style.width = `${length / chart.view.scale}px`;
  element('length').textContent = length < 1000 ? `${length} m` : `${length / 1000} km`;
  element('enlarged').textContent = enlargement(chart.view.scale) > 1 ? 'Islands are enlarged' : '';
  redraw();
}

const limited = scale => clamp(scale, CLOSEST_SCALE, chart.scaleFor(atlas.radius));
const showAll = () => show(atlas.centre, Infinity);
const pan = (right, down) => show(chart.toWorld([chart.width / 2 + right, chart.height / 2 + down]), chart.view.scale);

/** What is under the point stays there. */
function zoom(factor, point = [chart.width / 2, chart.height / 2]) {
  const [x, z] = chart.toWorld(point);
  const scale = limited(chart.view.scale / factor);
  show([x - (point[0] - chart.width / 2) * scale, z - (point[1] - chart.height / 2) * scale], scale);
}

function showPlaces(places, margin) {
  const [xs, zs] = [0, 1].map(axis => places.map(place => place[axis]).sort((a, b) => a - b));
  const radius = Math.max(xs.at(-1) - xs[0], zs.at(-1) - zs[0]) / 2 + margin;
  show([(xs[0] + xs.at(-1)) / 2, (zs[0] + zs.at(-1)) / 2], chart.scaleFor(radius));
}

const shapeOf = island => `${island.biome} ${island.recipe === 'plain' ? 'island' : island.recipe}`;
const islandAt = place => atlas.islands.find(island =>
  distance(island.at, place) <= 1.2 * island.radius * enlargement(chart.view.scale));

function setPin(place) {
  pin = place.map(metres => Math.round(metres) + 0);
  describe();
}

function describe() {
  const moment = now();
  const storms = moment.storms.filter(storm => storm.strength >= 0.45).length;
  const sun = moment.sunElevation < 0 ? 'The sun is down' : `Sun ${moment.sunElevation}\u00b0 up at ${moment.sunBearing}\u00b0`;
  element('clock').textContent = `Day ${moment.day}, ${moment.time}`;
  element('sky').textContent = [
    sun, `wind ${moment.windSpeed} m/s from ${moment.windFrom}\u00b0`, `${counted(storms, 'storm')} (violet)`,
    moment.fog.length ? `fog up to ${Math.max(...moment.fog) / 100} (ruled)` : 'no fog',
  ].join(' \u00b7 ');
  if (pin) describePin(moment);
  redraw();
}

function describePin(moment) {
  const island = atlas.islands.find(other => distance(other.at, pin) <= 1.2 * other.radius);
  const storm = moment.storms.filter(cell => cell.strength >= 0.45)
      .sort((a, b) => distance(a.at, pin) - distance(b.at, pin))[0];
  const fog = fogAt(moment, pin);
  const bearing = storm && (Math.round(Math.atan2(storm.at[0] - pin[0], pin[1] - storm.at[1]) * 360 / TAU) + 360) % 360;
  element('place').textContent = island ? island.name : 'Open sea';
  element('about').textContent = [
    island ? `${island.staged ? 'Staged' : 'Natural'} ${shapeOf(island)}, ${island.height} m high.` : '',
    storm ? `A storm lies ${(distance(storm.at, pin) / 1000).toFixed(1)} km off at ${bearing}\u00b0.` : '',
    fog >= 0.05 ? `Fog ${fog.toFixed(2)}.` : '',
  ].join(' ');
  // Without the brackets, Groovy would read a negative x as a subtraction.
  element('lines').textContent = `location(${pin[0]}, ${pin[1]})\ntime '${moment.time}', day: ${moment.day}`;
  element('lines').hidden = element('copy').hidden = false;
  element('copy').textContent = 'Copy';
}

/** Moves the slider to the last moment that is not after a track's start, if the map has that day. */
function goToStartOf(track) {
  const index = moments.findLastIndex(moment => moment.day === track.day && moment.time <= track.time);
  if (index >= 0) element('hour').value = index;
  describe();
}

function entryOf(name, about, drawIcon, choose) {
  const row = document.createElement('li');
  const button = row.appendChild(document.createElement('button'));
  const context = contextOf(button.appendChild(document.createElement('canvas')), 48, 48);
  context.translate(24, 24);
  drawIcon(context);
  button.append(
    Object.assign(document.createElement('span'), {className: 'name', textContent: name}),
    Object.assign(document.createElement('small'), {textContent: about}));
  button.onclick = choose;
  return {row, choose, words: `${name} ${about}`.toLowerCase()};
}

const entries = [
  ...atlas.tracks.map(track => entryOf(track.name, `${track.kind}, day ${track.day}, ${track.time}`, context => {
    Object.assign(context, {strokeStyle: track.kind === 'ship' ? SHIP_INK : CAMERA_INK, lineWidth: 2});
    context.setLineDash(track.kind === 'ship' ? [6, 3] : []);
    context.stroke(new Path2D('M-18 10 C-4 12 0 -12 18 -10'));
  }, () => {
    showPlaces(track.points, 250);
    goToStartOf(track);
  })),
  ...atlas.islands.map(island => entryOf(
    island.name, `${island.staged ? 'staged ' : ''}${shapeOf(island)}, ${island.height} m`,
    context => drawSymbol(context, island, (1.15 * island.radius + 110) / 23),
    () => {
      showPlaces([island.at], 1.1 * island.radius + 190);
      setPin(island.at);
    })),
];

/** Such as "12km, -4km" or "1200, 300". */
function placeIn(text) {
  const parts = text.split(',').map(part => /^\s*(-?\d+(?:\.\d+)?)[. ]?(km|m)?\s*$/.exec(part));
  return parts.length === 2 && parts.every(Boolean) ? parts.map(part => part[1] * (part[2] === 'km' ? 1000 : 1)) : null;
}

const isMapped = place => place.every((metres, axis) => Math.abs(metres - atlas.centre[axis]) <= atlas.radius);

function search() {
  const text = element('search').value.toLowerCase();
  const place = placeIn(text);
  const found = entries.filter(entry => place || text.split(/\s+/).every(word => entry.words.includes(word)));
  element('list').replaceChildren(...found.map(entry => entry.row));
  element('nothing').hidden = place ? isMapped(place) : found.length > 0;
  return {place, found};
}

/** Behind the slider: night, and for each moment its storms from below and its fog from above. */
function drawStrip() {
  const canvas = element('strip');
  const context = contextOf(canvas);
  const [width, height] = [canvas.clientWidth / moments.length, canvas.clientHeight];
  const stormOf = moment => moment.storms.reduce((sum, storm) => sum + storm.strength ** 2, 0);
  const wildest = Math.max(2, ...moments.map(stormOf));
  moments.forEach((moment, index) => {
    const [left, right] = [index, index + 1].map(edge => Math.round(edge * width));
    const fill = (colour, top, size) => Object.assign(context, {fillStyle: colour}).fillRect(left, top, right - left, size);
    fill(moment.sunElevation < -4 ? '#d5d3cd' : moment.sunElevation < 6 ? '#f3d9a4' : '#fffdf5', 0, height);
    fill('#7d879488', 0, 0.5 * height * Math.max(0, ...moment.fog) / 100);
    fill(`rgba(${STORM_INK}, 0.8)`, height, -0.7 * height * stormOf(moment) / wildest);
  });
}

function listenToChart(canvas) {
  let press = null;
  canvas.onpointerdown = event => {
    press = {first: [event.offsetX, event.offsetY], last: [event.offsetX, event.offsetY], dragged: false};
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = event => {
    const point = [event.offsetX, event.offsetY];
    if (!press || !(press.dragged ||= distance(press.first, point) > CLICK_PIXELS)) return;
    pan(press.last[0] - point[0], press.last[1] - point[1]);
    press.last = point;
  };
  canvas.onpointerup = () => {
    const place = press && !press.dragged && chart.toWorld(press.first);
    // An enlarged island's coast is not where it is drawn, so a click on one means its middle.
    if (place && isMapped(place)) setPin(enlargement(chart.view.scale) > 1 && islandAt(place)?.at || place);
    press = null;
  };
  canvas.onpointercancel = () => { press = null; };
  canvas.ondblclick = event => zoom(ZOOM_STEP ** 2, [event.offsetX, event.offsetY]);
  canvas.addEventListener('wheel', event => {
    event.preventDefault();
    zoom(ZOOM_STEP ** (-event.deltaY / (event.deltaMode ? 8 : 240)), [event.offsetX, event.offsetY]);
  }, {passive: false});
  canvas.onkeydown = event => event.ctrlKey || event.metaKey || ({
    'ArrowLeft': () => pan(-PAN_PIXELS, 0), 'ArrowRight': () => pan(PAN_PIXELS, 0),
    'ArrowUp': () => pan(0, -PAN_PIXELS), 'ArrowDown': () => pan(0, PAN_PIXELS),
    '+': () => zoom(ZOOM_STEP), '=': () => zoom(ZOOM_STEP), '-': () => zoom(1 / ZOOM_STEP), '0': showAll,
  })[event.key]?.();
}

function listenToControls() {
  element('in').onclick = () => zoom(ZOOM_STEP);
  element('out').onclick = () => zoom(1 / ZOOM_STEP);
  element('all').onclick = showAll;
  element('hour').oninput = describe;
  element('search').oninput = search;
  element('search').onkeydown = event => {
    if (event.key !== 'Enter') return;
    const {place, found} = search();
    if (!place) {
      found[0]?.choose();
    } else if (isMapped(place)) {
      showPlaces([place], 2000);
      setPin(place);
    }
  };
  // Where the clipboard is refused, the lines are left selected.
  element('copy').onclick = () => {
    getSelection().selectAllChildren(element('lines'));
    navigator.clipboard?.writeText(element('lines').textContent)
        .then(() => { element('copy').textContent = 'Copied'; }, () => {});
  };
  addEventListener('resize', () => {
    drawStrip();
    pan(0, 0);
  });
}

element('title').textContent = `Sea of seed ${atlas.seed}`;
element('survey').textContent = `${counted(atlas.islands.length, 'island')} in ${kilometres(2 * atlas.radius)} km square, `
    + `${atlas.exact ? 'exact' : 'quick'} survey\nDepths and heights in metres\nThe open sea is ${atlas.seaDepth} deep`;
Object.assign(element('hour'), {max: moments.length - 1, value: moments.findIndex(moment => moment.time === '12:00')});
listenToChart(element('chart'));
listenToControls();
search();
describe();
drawStrip();
showAll();

const filmed = [...atlas.tracks.flatMap(track => track.points), ...atlas.islands.filter(island => island.staged).map(island => island.at)];
if (filmed.some(isMapped)) {
  showPlaces(filmed.filter(isMapped), 450);
  goToStartOf(atlas.tracks[0]);
}
