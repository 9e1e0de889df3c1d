// Draws the chart. A view has the world's x and z at the middle of the canvas, and `scale`, in metres a pixel.

const atlas = JSON.parse(document.getElementById('data').textContent);

const PAPER = '#f6f0df';
const INK = '#2c2f33';
const WATER_INK = '#3d7189';
const CAMERA_INK = '#a8236b';
const SHIP_INK = '#1d4f91';
const STORM_INK = '74, 62, 122';
const LAND = {tropical: '#9cc582', temperate: '#c6cf90', arid: '#e9c384', boreal: '#a4bead', volcanic: '#b3917a'};
const SHELF = ['#93c9d8', '#aed7e0', '#c5e1e5', '#d5e8e7'];
const FACE = getComputedStyle(document.body).fontFamily;
const TAU = 2 * Math.PI;

/** The width of the border, with its figures. */
const MARGIN = 30;
/** Past this scale an island is too small to see, and is drawn as a symbol, up to so many times its size. */
const SYMBOL_SCALE = 22;
const MOST_ENLARGED = 3.3;
/** A storm is this much longer than it is deep. */
const STORM_LENGTH = 1.5;

const radians = degrees => degrees * Math.PI / 180;
const enlargement = scale => Math.min(Math.max(scale / SYMBOL_SCALE, 1), MOST_ENLARGED);
const kilometres = metres => `${+(metres / 1000).toFixed(3)}`.replace('-', '\u2212');

/** The greatest of 1, 2 or 5 times a power of ten that is no more than a length. */
function roundLength(metres) {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * [5, 2, 1].find(digit => digit * power <= metres);
}

/** From the island's middle, since a canvas has too few digits for world positions. */
function pathOf(lines, [originX, originZ], closed) {
  const path = new Path2D();
  for (const line of lines) {
    line.forEach(([x, z], index) => path[index ? 'lineTo' : 'moveTo'](x - originX, z - originZ));
    if (closed) path.closePath();
  }
  return path;
}

const outlines = new Map(atlas.islands.map(island => [island, {
  coast: pathOf(island.coast, island.at, true),
  depths: island.depths.map(level => pathOf(level.loops, island.at, true)),
}]));

/** An island in flat colours, about the context's origin. */
function drawSymbol(context, island, scale) {
  const {coast, depths} = outlines.get(island);
  context.save();
  context.scale(1 / scale, 1 / scale);
  for (let level = depths.length - 1; level >= 0; level--) {
    context.fillStyle = SHELF[level];
    context.fill(depths[level], 'evenodd');
  }
  context.lineJoin = 'round';
  context.lineWidth = 0.5 * scale;
  context.strokeStyle = WATER_INK + '90';
  context.stroke(depths.at(-1));
  context.fillStyle = LAND[island.biome];
  context.fill(coast, 'evenodd');
  context.lineWidth = 0.8 * scale;
  context.strokeStyle = INK;
  context.stroke(coast);
  context.restore();
}

/** Gives a canvas as many pixels as the screen has there, and a context that counts in the page's pixels. */
function contextOf(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext('2d');
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

class Chart {
  /** `onLoad` is called when a tile has arrived. */
  constructor(canvas, onLoad) {
    this.canvas = canvas;
    this.onLoad = onLoad;
    this.view = {x: atlas.centre[0], z: atlas.centre[1], scale: 1};
    this.images = new Map();
  }

  get width() { return this.canvas.clientWidth; }
  get height() { return this.canvas.clientHeight; }

  toScreen([x, z]) {
    return [this.width / 2 + (x - this.view.x) / this.view.scale, this.height / 2 + (z - this.view.z) / this.view.scale];
  }

  toWorld([x, y]) {
    return [this.view.x + (x - this.width / 2) * this.view.scale, this.view.z + (y - this.height / 2) * this.view.scale];
  }

  /** The scale at which a square of this radius just fits. */
  scaleFor(radius) {
    return 2 * radius / Math.max(Math.min(this.width, this.height) - 2 * MARGIN, 1);
  }

  /** In pixels, as it is drawn. */
  radiusOf(island) {
    return island.radius * enlargement(this.view.scale) / this.view.scale;
  }

  /** The part of the mapped square that is on the screen. */
  frame() {
    const [left, top] = this.toScreen(atlas.centre.map(middle => middle - atlas.radius));
    const side = 2 * atlas.radius / this.view.scale;
    const box = {
      left: Math.max(left, MARGIN), top: Math.max(top, MARGIN),
      right: Math.min(left + side, this.width - MARGIN), bottom: Math.min(top + side, this.height - MARGIN),
    };
    return {...box, square: [left, top, side, side], shape: [box.left, box.top, box.right - box.left, box.bottom - box.top]};
  }

  draw(moment, pin) {
    const context = this.context = contextOf(this.canvas);
    const frame = this.frame();
    const step = roundLength(190 * this.view.scale);
    this.taken = [];
    context.save();
    context.beginPath();
    context.rect(...frame.shape);
    context.clip();
    context.fillStyle = atlas.tiles.sea;
    context.fillRect(...frame.shape);
    const close = this.view.scale <= SYMBOL_SCALE;
    if (close) this.drawTiles();
    this.drawGraticule(frame, step);
    this.drawRose(frame, moment, !close);
    this.drawFog(frame, moment);
    moment.storms.forEach(storm => this.drawStorm(storm, false));
    atlas.stagedStorms.forEach(storm => this.drawStorm(storm, true));
    const seen = atlas.islands.filter(island => this.isNear(island.at, 2 * this.radiusOf(island) + 200));
    seen.forEach(island => close ? this.drawFigures(island) : this.drawEnlarged(island));
    atlas.tracks.forEach(track => this.drawTrack(track));
    seen.forEach(island => this.nameIsland(island));
    atlas.tracks.forEach(track => this.nameTrack(track));
    if (pin) this.drawPin(pin);
    context.restore();
    this.drawBorder(frame, step);
  }

  isNear(place, pixels) {
    const [x, y] = this.toScreen(place);
    return x > -pixels && y > -pixels && x < this.width + pixels && y < this.height + pixels;
  }

  /** Runs a drawing with the origin at a point of the screen, turned to a bearing. */
  at([x, y], bearing, drawing) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(radians(bearing));
    drawing(this.context);
    this.context.restore();
  }

  stroke(points, colour, width, dashes = []) {
    const context = this.context;
    context.beginPath();
    points.forEach(point => context.lineTo(...point));
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke();
    context.setLineDash([]);
  }

  write(text, [x, y], font, colour, halo = false) {
    const context = this.context;
    Object.assign(context, {font: `${font} ${FACE}`, textAlign: 'center', textBaseline: 'middle', fillStyle: colour});
    if (halo) {
      Object.assign(context, {strokeStyle: '#f4f5eccc', lineWidth: 3, lineJoin: 'round'});
      context.strokeText(text, x, y);
    }
    context.fillText(text, x, y);
  }

  /** Tiles that have come are drawn from coarse to fine, so a zoom leaves no holes while it waits. */
  drawTiles() {
    const wanted = 2 ** Math.max(0, Math.floor(Math.log2(this.view.scale / devicePixelRatio) + 0.3));
    const level = Math.min(wanted, atlas.tiles.files.at(-1)?.metresPerPixel ?? 1);
    for (const tile of [...atlas.tiles.files].reverse()) {
      const side = atlas.tiles.size * tile.metresPerPixel / this.view.scale;
      if (tile.metresPerPixel < level || tile.metresPerPixel > 4 * level || !this.isNear(tile.corner, side)) continue;
      if (tile.metresPerPixel === level && !this.images.has(tile)) {
        this.images.set(tile, Object.assign(new Image(), {onload: this.onLoad, src: tile.file}));
      }
      const image = this.images.get(tile);
      const [x, y] = this.toScreen(tile.corner);
      const [left, top, right, bottom] = [x, y, x + side, y + side].map(Math.round);
      if (image?.complete && image.naturalWidth) this.context.drawImage(image, left, top, right - left, bottom - top);
    }
  }

  /** The multiples of a step that lie within the frame along an axis, each with its place on the screen. */
  ticks(frame, axis, step) {
    const [from, to] = [[frame.left, frame.top], [frame.right, frame.bottom]].map(corner => this.toWorld(corner)[axis]);
    const ticks = [];
    for (let count = Math.ceil(from / step - 1e-6); count * step <= to + 1e-6; count++) {
      ticks.push({count, metres: count * step, pixel: this.toScreen([count * step, count * step])[axis]});
    }
    return ticks;
  }

  drawGraticule(frame, step) {
    this.ticks(frame, 0, step).forEach(({pixel}) => this.stroke([[pixel, 0], [pixel, this.height]], INK + '30', 0.7));
    this.ticks(frame, 1, step).forEach(({pixel}) => this.stroke([[0, pixel], [this.width, pixel]], INK + '30', 0.7));
  }

  /** A double rule, chequered in fifths of the graticule, with world kilometres outside it. */
  drawBorder(frame, step) {
    const context = this.context;
    const {left, top, right, bottom} = frame;
    const fifth = step / 5 / this.view.scale;
    context.fillStyle = context.strokeStyle = INK;
    for (const {count, pixel} of this.ticks(frame, 0, step / 5)) {
      if (count % 2) [top - 5, bottom].forEach(y => context.fillRect(pixel, y, Math.min(fifth, right - pixel), 5));
    }
    for (const {count, pixel} of this.ticks(frame, 1, step / 5)) {
      if (count % 2) [left - 5, right].forEach(x => context.fillRect(x, pixel, 5, Math.min(fifth, bottom - pixel)));
    }
    for (const [out, width] of [[0, 1], [5, 1], [25, 1.6]]) {
      context.lineWidth = width;
      context.strokeRect(left - out, top - out, right - left + 2 * out, bottom - top + 2 * out);
    }
    for (const {metres, pixel} of this.ticks(frame, 0, step).filter(tick => tick.pixel > left + 20 && tick.pixel < right - 20)) {
      [top - 14, bottom + 16].forEach(y => this.write(`x ${kilometres(metres)} km`, [pixel, y], '11px', INK));
    }
    for (const {metres, pixel} of this.ticks(frame, 1, step).filter(tick => tick.pixel > top + 20 && tick.pixel < bottom - 20)) {
      [left - 14, right + 16].forEach(x =>
        this.at([x, pixel], -90, () => this.write(`z ${kilometres(metres)} km`, [0, 0], '11px', INK)));
    }
  }

  /** In a corner, unless the whole map is in view and has room for it further from land. */
  placeOfRose(frame, room) {
    const corner = [frame.right - room, frame.bottom - room];
    if (this.view.scale < this.scaleFor(atlas.radius)) return corner;
    const [middleX, middleY] = [(frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2];
    const places = [corner, [corner[0], middleY], [frame.left + room, middleY], [middleX, corner[1]], [middleX, frame.top + room]];
    const islands = atlas.islands.map(island => this.toScreen(island.at));
    return places.find(([x, y]) => islands.every(other => Math.hypot(other[0] - x, other[1] - y) > 1.4 * room)) ?? corner;
  }

  /** With the sun's bearing on its rim, and from afar with rhumb lines. */
  drawRose(frame, moment, rhumbs) {
    const radius = 62;
    const middle = this.placeOfRose(frame, radius + 34);
    for (let point = 0; rhumbs && point < 32; point++) {
      const colour = point % 4 ? (point % 2 ? '#a8236b1c' : '#2c7a5a28') : '#2c2f3330';
      this.at(middle, point * 11.25, () => this.stroke([[0, -radius], [0, -this.width - this.height]], colour, 0.7));
    }
    for (let degrees = 0; degrees < 360; degrees += 5) {
      this.at(middle, degrees, () => this.stroke([[0, -radius], [0, -radius + (degrees % 30 ? 4 : 9)]], INK, 0.6));
    }
    this.at(middle, 0, context => [radius, 0.5 * radius].forEach(ring => {
      context.beginPath();
      context.arc(0, 0, ring, 0, TAU);
      Object.assign(context, {strokeStyle: INK, lineWidth: 0.7}).stroke();
    }));
    for (const degrees of [45, 135, 225, 315, 90, 180, 270, 0]) {
      const length = (degrees % 90 ? 0.62 : 0.9) * radius;
      this.at(middle, degrees, context => [-7, 7].forEach(side => {
        const half = new Path2D(`M0 0 L${side} -7 L0 ${-length} Z`);
        context.fillStyle = side < 0 ? PAPER : degrees ? INK : CAMERA_INK;
        context.fill(half);
        Object.assign(context, {strokeStyle: INK, lineWidth: 0.6}).stroke(half);
      }));
    }
    this.write('N', [middle[0], middle[1] - radius - 11], '15px', INK);
    if (moment.sunElevation >= 0) {
      this.at(middle, moment.sunBearing, context => {
        context.beginPath();
        context.arc(0, -radius - 11, 6, 0, TAU);
        Object.assign(context, {fillStyle: '#f0b429', strokeStyle: '#9a6a00', lineWidth: 1}).fill();
        context.stroke();
      });
    }
  }

  /** Fine ruling, as dense as the fog is strong. */
  drawFog(frame, moment) {
    if (!moment.fog.length) return;
    const context = this.context;
    const run = 12;
    for (let y = frame.top + 2; y < frame.bottom; y += 5) {
      for (let x = frame.left; x < frame.right; x += run) {
        context.fillStyle = `rgba(96, 106, 120, ${0.4 * fogAt(moment, this.toWorld([x + run / 2, y]))})`;
        context.fillRect(x, Math.round(y), run, 2);
      }
    }
  }

  drawStorm(storm, staged) {
    const radius = storm.radius / this.view.scale;
    if (!this.isNear(storm.at, 3 * radius)) return;
    const middle = this.toScreen(storm.at);
    this.at(middle, storm.heading, context => {
      const wash = context.createRadialGradient(0, 0, 0.5 * radius, 0, 0, 1.75 * radius);
      wash.addColorStop(0, `rgba(${STORM_INK}, ${0.42 * storm.strength})`);
      wash.addColorStop(1, `rgba(${STORM_INK}, 0)`);
      context.save();
      context.scale(STORM_LENGTH, 1);
      context.fillStyle = wash;
      context.fillRect(-2 * radius, -2 * radius, 4 * radius, 4 * radius);
      context.restore();
      const ink = staged ? CAMERA_INK : `rgba(${STORM_INK}, ${0.25 + 0.6 * storm.strength})`;
      for (const ring of storm.strength < 0.45 ? [1] : [0.55, 1, 1.4]) {
        context.beginPath();
        context.ellipse(0, 0, STORM_LENGTH * ring * radius, ring * radius, 0, 0, TAU);
        context.setLineDash(storm.strength < 0.45 || staged ? [3, 3] : []);
        Object.assign(context, {strokeStyle: ink, lineWidth: 0.7}).stroke();
      }
      this.stroke([[-4, -radius - 1], [0, -radius - 7], [4, -radius - 1]], ink, 1.3);
    });
    if (storm.strength >= 0.45 || staged) {
      this.write(`${staged ? 'staged ' : ''}${storm.strength.toFixed(1)}`, middle, 'italic 12px', `rgb(${STORM_INK})`, true);
    }
  }

  drawEnlarged(island) {
    const radius = this.radiusOf(island);
    const [x, y] = this.toScreen(island.at);
    this.at([x, y], 0, context => drawSymbol(context, island, island.radius / radius));
    this.taken.push([x - radius, y - radius, x + radius, y + radius]);
  }

  /** Soundings, with tenths below 10 m, and the summit's height. */
  drawFigures(island) {
    if (this.view.scale > 2.4) return;
    for (const [x, z, depth] of island.soundings) {
      this.write(depth.toFixed(depth < 10 ? 1 : 0), this.toScreen([x, z]), 'italic 11px', WATER_INK);
    }
    const [x, y] = this.toScreen(island.summit);
    this.context.fillStyle = INK;
    this.context.fill(new Path2D(`M${x} ${y - 4} l4 7 h-8 Z`));
    this.write(island.height, [x + 17, y], 'bold 12px', INK, true);
  }

  /** Writes beside a point, on the first side that is free, or not at all. */
  label(text, [x, y], clearance, size, style, colour) {
    this.context.font = `${style} ${size}px ${FACE}`;
    const halfWidth = this.context.measureText(text).width / 2 + 2;
    const halfHeight = 0.6 * size;
    const frame = this.frame();
    for (const [across, down] of [clearance > 60 ? [0, 1] : [1, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [0.8, 0.8], [-0.8, 0.8], [0.8, -0.8], [-0.8, -0.8]]) {
      const middle = [x + across * clearance + Math.sign(across) * halfWidth, y + down * clearance + Math.sign(down) * halfHeight];
      const box = [middle[0] - halfWidth, middle[1] - halfHeight, middle[0] + halfWidth, middle[1] + halfHeight];
      const inside = box[0] > frame.left && box[1] > frame.top && box[2] < frame.right && box[3] < frame.bottom;
      if (inside && this.taken.every(other => box[0] >= other[2] || box[2] <= other[0] || box[1] >= other[3] || box[3] <= other[1])) {
        this.taken.push(box);
        this.write(text, middle, `${style} ${size}px`, colour, true);
        return;
      }
    }
  }

  nameIsland(island) {
    const radius = this.radiusOf(island);
    const size = Math.round(Math.min(13 + radius / 14, 26));
    const clearance = this.view.scale <= SYMBOL_SCALE ? radius + 120 / this.view.scale : 1.25 * radius + 3;
    this.context.letterSpacing = radius > 60 ? '4px' : '0.5px';
    const name = radius > 60 && !island.staged ? island.name.toUpperCase() : island.name;
    this.label(name, this.toScreen(island.at), clearance, size, '', island.staged ? CAMERA_INK : INK);
    this.context.letterSpacing = '0px';
  }

  drawTrack(track) {
    const points = track.points.map(point => this.toScreen(point));
    const ship = track.kind === 'ship';
    const ink = ship ? SHIP_INK : CAMERA_INK;
    this.taken.push([points[0][0] - 11, points[0][1] - 11, points[0][0] + 11, points[0][1] + 11]);
    this.stroke(points, ink, 2, ship ? [6, 3] : []);
    this.at(points.at(-1), 0, context => Object.assign(context, {fillStyle: ink}).fill(new Path2D('M-3 0 a3 3 0 1 0 0 -.01')));
    this.at(points[0], track.bearing, context => {
      const mark = new Path2D(ship ? 'M0 -10 Q6 -2 4 8 H-4 Q-6 -2 0 -10' : 'M0 0 L-11 -22 Q0 -27 11 -22 Z');
      Object.assign(context, {fillStyle: ship ? PAPER : ink + '30', strokeStyle: ink, lineWidth: 1.3}).fill(mark);
      context.stroke(mark);
    });
  }

  nameTrack(track) {
    const ship = track.kind === 'ship';
    this.label(track.name, this.toScreen(track.points[0]), 17, 14, 'italic', ship ? SHIP_INK : CAMERA_INK);
  }

  drawPin(place) {
    this.at(this.toScreen(place), 0, context => Object.assign(context, {strokeStyle: CAMERA_INK, lineWidth: 1.6})
        .stroke(new Path2D('M-7 0 a7 7 0 1 0 0 -.01 M-13 0 h9 M4 0 h9 M0 -13 v9 M0 4 v9')));
  }
}

/** From 0 to 1, blended from the moment's grid, which spans the map. */
function fogAt(moment, place) {
  if (!moment.fog.length) return 0;
  const side = atlas.weather.fogSide;
  const [x, z] = place.map((metres, axis) =>
    Math.min(Math.max(((metres - atlas.centre[axis]) / atlas.radius + 1) / 2, 0), 0.9999) * (side - 1));
  const row = start => moment.fog[start] * (1 - x % 1) + moment.fog[start + 1] * (x % 1);
  const first = Math.floor(z) * side + Math.floor(x);
  return (row(first) * (1 - z % 1) + row(first + side) * (z % 1)) / 100;
}
