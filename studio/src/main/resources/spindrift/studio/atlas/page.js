// The page's controls. Names come from scripts, so they reach the page only as textContent.
/* global atlas, CAMERA_INK, SHIP_INK, TAU, Chart, clamp, contextOf, counted, countStorms, describeStorms, distance, drawStrip,
   drawSymbol, enlargement, fogAt, folded, isMapped, isStaged, kilometres, momentIndexOf, moments, placeIn, roundLength, sceneOf,
   stormAt */

const CLOSEST_SCALE = 0.4;
const ZOOM_STEP = 2;
const PAN_PIXELS = 80;
/** A press that moves further than this many pixels is a drag. */
const CLICK_PIXELS = 4;

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
const [slider, searchBox] = ['hour', 'search'].map(id => /** @type {HTMLInputElement} */ (element(id)));
const [chartCanvas, stripCanvas] = ['chart', 'strip'].map(id => /** @type {HTMLCanvasElement} */ (element(id)));
const chart = new Chart(chartCanvas, redraw);
const now = () => moments[slider.valueAsNumber];

/** @type {Point | null} */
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

/** @type {(place: Point, scale: number) => void} */
function show([x, z], scale) {
  /** @type {(metres: number, axis: number) => number} */
  const within = (metres, axis) => clamp(metres, atlas.centre[axis] - atlas.radius, atlas.centre[axis] + atlas.radius);
  chart.view = {x: within(x, 0), z: within(z, 1), scale: limited(scale)};
  const frame = chart.frame;
  Object.assign(element('scale').style, {left: `${frame.left + 14}px`, bottom: `${chart.height - frame.bottom + 14}px`});
  const length = roundLength(Math.min(200, (frame.right - frame.left) / 4) * chart.view.scale);
  element('bar').style.width = `${length / chart.view.scale}px`;
  element('length').textContent = length < 1000 ? `${length} m` : `${length / 1000} km`;
  element('enlarged').textContent = enlargement(chart.view.scale) > 1 ? 'Islands are enlarged' : '';
  chart.covered = ['scale', 'zoom'].map(element).map(({offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight}) =>
    ({left, top, right: left + offsetWidth, bottom: top + offsetHeight}));
  redraw();
}

/** @param {number} scale */
const limited = scale => clamp(scale, CLOSEST_SCALE, chart.scaleFor(atlas.radius));
const showAll = () => show(atlas.centre, Infinity);
/** @type {(right: number, down: number) => void} */
const pan = (right, down) => show(chart.toWorld([chart.width / 2 + right, chart.height / 2 + down]), chart.view.scale);

/**
 * Zooms around a screen point.
 * @param {number} factor
 */
function zoom(factor, point = [chart.width / 2, chart.height / 2]) {
  const [x, z] = chart.toWorld(point);
  const scale = limited(chart.view.scale / factor);
  show([x - (point[0] - chart.width / 2) * scale, z - (point[1] - chart.height / 2) * scale], scale);
}

/** @type {(places: Point[], margin: number) => void} */
function showPlaces(places, margin) {
  const [[west, east], [north, south]] = [0, 1].map(axis => {
    const sorted = places.map(place => place[axis]).sort((a, b) => a - b);
    return [sorted[0], sorted[sorted.length - 1]];
  });
  show([(west + east) / 2, (north + south) / 2], chart.scaleFor(Math.max(east - west, south - north) / 2 + margin));
}

/** @param {Island} island */
const shapeOf = island => `${island.biome} ${island.recipe === 'plain' ? 'island' : island.recipe}`;

/**
 * Returns the nearest island that covers a place, when islands are drawn enlarged by a factor.
 * @param {Point} place
 */
const islandAt = (place, times = 1) => atlas.islands
    .filter(island => distance(island.at, place) <= 1.2 * island.radius * times)
    .sort((a, b) => distance(a.at, place) - distance(b.at, place)).at(0);

/** @param {Point} place */
function setPin(place) {
  pin = place.map(metres => Math.round(metres) + 0);
  describe();
}

function describe() {
  const moment = now();
  const sun = moment.sunElevation < 0 ? 'The sun is down' : `Sun ${moment.sunElevation}\u00b0 up at ${moment.sunBearing}\u00b0`;
  element('clock').textContent = `Day ${moment.day}, ${moment.time}`;
  element('sky').textContent = [
    sun, `wind ${moment.windSpeed} m/s from ${moment.windFrom}\u00b0`, countStorms(moment),
    moment.fog.length ? `fog up to ${Math.max(...moment.fog) / 100} (ruled)` : 'no fog',
  ].join(' \u00b7 ');
  if (pin) describePin(moment, pin);
  redraw();
}

/** @type {(moment: Moment, place: Point) => void} */
function describePin(moment, place) {
  const island = islandAt(place);
  const storm = stormAt(moment, place);
  const fog = fogAt(moment, place);
  element('place').textContent = island?.name ?? (storm && isStaged(storm) ? 'Staged storm' : 'Open sea');
  element('about').textContent = [
    island ? `${island.staged ? 'Staged' : 'Natural'} ${shapeOf(island)}, ${island.height} m high.` : '',
    describeStorms(moment, place),
    fog >= 0.05 ? `Fog ${fog.toFixed(2)}.` : '',
  ].join(' ');
  // Without the brackets, Groovy would read a negative number as a subtraction.
  element('lines').textContent = [
    `requireSeed(${atlas.seed}) // film { ${atlas.seed.startsWith('-') ? `seed(${atlas.seed})` : `seed ${atlas.seed}`} }`,
    `location(${place[0]}, ${place[1]})`,
    `time '${moment.time}', day: ${moment.day}`,
  ].join('\n');
  element('lines').hidden = element('copy').hidden = false;
  element('copy').textContent = 'Copy';
}

/** @param {DayAndTime} time */
function setClock(time) {
  slider.valueAsNumber = momentIndexOf(time);
  describe();
}

/**
 * Returns a row of the list, with what choosing it does and the words that find it.
 * @param {string} name
 * @param {string} about
 * @param {(context: CanvasRenderingContext2D) => void} drawIcon
 * @param {() => void} choose
 */
function entryOf(name, about, drawIcon, choose, keywords = '') {
  const row = document.createElement('li');
  const button = row.appendChild(document.createElement('button'));
  const context = contextOf(button.appendChild(document.createElement('canvas')), 48, 48);
  context.translate(24, 24);
  drawIcon(context);
  button.append(
    Object.assign(document.createElement('span'), {className: 'name', textContent: name}),
    Object.assign(document.createElement('small'), {textContent: about}));
  button.onclick = choose;
  return {row, choose, words: folded(`${name} ${about} ${keywords}`)};
}

/** @param {Point[]} places */
const offMap = places => (places.some(place => isMapped(place)) ? '' : ', off this map');

const entries = [
  ...atlas.tracks.map(track => entryOf(track.name, `${track.kind}, day ${track.day}, ${track.time}${offMap(track.points)}`, context => {
    Object.assign(context, {strokeStyle: track.kind === 'ship' ? SHIP_INK : CAMERA_INK, lineWidth: 2});
    context.setLineDash(track.kind === 'ship' ? [6, 3] : []);
    context.stroke(new Path2D('M-18 10 C-4 12 0 -12 18 -10'));
  }, () => {
    if (!offMap(track.points)) showPlaces(track.points, 250);
    setClock(track);
  }, track.kind === 'ship' ? '' : 'shot')),
  ...atlas.stagedStorms.map(storm => entryOf(
    sceneOf(storm), `staged storm, day ${storm.day}, ${storm.time}${offMap([storm.at])}`,
    context => [6, 13].forEach(ring => {
      context.beginPath();
      context.ellipse(0, 0, 1.5 * ring, ring, 0, 0, TAU);
      context.setLineDash([3, 3]);
      Object.assign(context, {strokeStyle: CAMERA_INK}).stroke();
    }),
    () => {
      if (isMapped(storm.at)) {
        showPlaces([storm.at], 2.5 * storm.radius);
        setPin(storm.at);
      }
      setClock(storm);
    })),
  ...atlas.islands.map(island => entryOf(
    island.name, `${island.staged ? 'staged ' : ''}${shapeOf(island)}, ${island.height} m`,
    context => drawSymbol(context, island, (1.15 * island.radius + 110) / 23),
    () => {
      showPlaces([island.at], 1.1 * island.radius + 190);
      setPin(island.at);
    },
    `island ${island.recipe} ${island.staged ? '' : 'natural'}`)),
];

function search() {
  const text = folded(searchBox.value);
  const place = placeIn(text);
  const found = entries.filter(entry => place || text.split(/\s+/).every(word => entry.words.includes(word)));
  element('list').replaceChildren(...found.map(entry => entry.row));
  element('nothing').hidden = place ? isMapped(place) : found.length > 0;
  return {place, found};
}

/** @param {HTMLCanvasElement} canvas */
function listenToChart(canvas) {
  /** @type {{first: Point, last: Point, dragged: boolean} | null} */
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
    if (place && isMapped(place)) setPin(enlargement(chart.view.scale) > 1 && islandAt(place, enlargement(chart.view.scale))?.at || place);
    press = null;
  };
  canvas.onpointercancel = () => { press = null; };
  canvas.ondblclick = event => zoom(ZOOM_STEP ** 2, [event.offsetX, event.offsetY]);
  canvas.addEventListener('wheel', event => {
    event.preventDefault();
    zoom(ZOOM_STEP ** (-event.deltaY / (event.deltaMode ? 8 : 240)), [event.offsetX, event.offsetY]);
  }, {passive: false});
}

/** Keys work wherever the focus is, unless the focused control has its own use for them. */
function listenToKeys() {
  const keys = new Map(Object.entries({
    'ArrowLeft': () => pan(-PAN_PIXELS, 0), 'ArrowRight': () => pan(PAN_PIXELS, 0),
    'ArrowUp': () => pan(0, -PAN_PIXELS), 'ArrowDown': () => pan(0, PAN_PIXELS),
    '+': () => zoom(ZOOM_STEP), '=': () => zoom(ZOOM_STEP), '-': () => zoom(1 / ZOOM_STEP), '0': showAll,
    '/': () => searchBox.focus(),
  }));
  addEventListener('keydown', event => {
    const action = keys.get(event.key);
    const taken = event.target === searchBox || (event.target === slider && event.key.startsWith('Arrow'));
    if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

function listenToControls() {
  element('in').onclick = () => zoom(ZOOM_STEP);
  element('out').onclick = () => zoom(1 / ZOOM_STEP);
  element('all').onclick = showAll;
  slider.oninput = describe;
  searchBox.oninput = search;
  searchBox.onkeydown = event => {
    if (event.key !== 'Enter' || event.isComposing) return;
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
    getSelection()?.selectAllChildren(element('lines'));
    navigator.clipboard?.writeText(element('lines').textContent)
        .then(() => { element('copy').textContent = 'Copied'; }, () => {});
  };
  addEventListener('resize', () => {
    drawStrip(stripCanvas);
    pan(0, 0);
  });
}

element('title').textContent = `Sea of seed ${atlas.seed}`;
element('survey').textContent = `${counted(atlas.islands.length, 'island')} in ${kilometres(2 * atlas.radius)} km square, `
    + `${atlas.exact ? 'exact' : 'quick'} survey\nDepths and heights in metres\nThe open sea is ${atlas.seaDepth} deep`;
slider.max = `${moments.length - 1}`;
listenToChart(chartCanvas);
listenToKeys();
listenToControls();
search();
// The first shot sets the clock, unless the map was made for other days.
setClock(atlas.tracks.slice(0, 1).find(track => atlas.weather.moments.some(moment => moment.day === track.day))
    ?? {day: atlas.weather.moments[0].day, time: '12:00'});
drawStrip(stripCanvas);
showAll();

const filmed = [...atlas.tracks.flatMap(track => track.points), ...atlas.islands.filter(island => island.staged).map(island => island.at)]
    .filter(place => isMapped(place));
if (filmed.length > 0) showPlaces(filmed, 450);
