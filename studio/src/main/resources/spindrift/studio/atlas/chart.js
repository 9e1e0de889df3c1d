// Draws the chart. A view has the world's x and z at the middle of the canvas, and `scale`, in metres a pixel.
/* global atlas, CAMERA_INK, FACE, INK, PAPER, SHIP_INK, WATER_INK, LabelLayout,
   clamp, contextOf, drawBorder, drawFog, drawGraticule, drawRose, drawStorm, radians, roundLength */
/* exported Chart */

/** @type {Record<string, string>} */
const LAND = {tropical: '#9cc582', temperate: '#c6cf90', arid: '#e9c384', boreal: '#a4bead', volcanic: '#b3917a'};
const SHELF = ['#93c9d8', '#aed7e0', '#c5e1e5', '#d5e8e7'];

/** The width of the border, with its labels. */
const MARGIN = 30;
/** Past this scale an island is too small to see, and is drawn as a symbol, up to MAX_ENLARGEMENT times its size. */
const SYMBOL_SCALE = 22;
const MAX_ENLARGEMENT = 3.3;

/** @param {number} scale */
const enlargement = scale => clamp(scale / SYMBOL_SCALE, 1, MAX_ENLARGEMENT);

/**
 * Returns a path relative to an island's centre, since a canvas lacks the precision for world positions.
 * @type {(lines: Point[][], origin: Point, closed: boolean) => Path2D}
 */
function pathOf(lines, [originX, originZ], closed) {
  const path = new Path2D();
  for (const line of lines) {
    line.forEach(([x, z], index) => path[index ? 'lineTo' : 'moveTo'](x - originX, z - originZ));
    if (closed) path.closePath();
  }
  return path;
}

const outlines = atlas.islands.map(island => ({
  coast: pathOf(island.coast, island.at, true),
  depths: island.depths.map(level => pathOf(level.loops, island.at, true)),
}));

/**
 * Draws an island in flat colours, centred on the context's origin.
 * @type {(context: CanvasRenderingContext2D, island: Island, scale: number) => void}
 */
function drawSymbol(context, island, scale) {
  const {coast, depths} = outlines[atlas.islands.indexOf(island)];
  context.save();
  context.scale(1 / scale, 1 / scale);
  for (let level = depths.length - 1; level >= 0; level--) {
    context.fillStyle = SHELF[level];
    context.fill(depths[level], 'evenodd');
  }
  Object.assign(context, {lineJoin: 'round', lineWidth: 0.5 * scale, strokeStyle: WATER_INK + '90'});
  context.stroke(depths[depths.length - 1]);
  Object.assign(context, {fillStyle: LAND[island.biome], lineWidth: 0.8 * scale, strokeStyle: INK});
  context.fill(coast, 'evenodd');
  context.stroke(coast);
  context.restore();
}

class Chart {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onLoad is called when a tile has arrived
   */
  constructor(canvas, onLoad) {
    this.canvas = canvas;
    this.onLoad = onLoad;
    this.view = {x: atlas.centre[0], z: atlas.centre[1], scale: 1};
    this.context = contextOf(canvas);
    /** @type {Map<Tile, HTMLImageElement>} */
    this.images = new Map();
    /** @type {Label[]} the names that were last drawn */
    this.labels = [];
    /** @type {Box[]} the parts that controls hide */
    this.covered = [];
  }

  get width() { return this.canvas.clientWidth; }
  get height() { return this.canvas.clientHeight; }

  /** @param {Point} place */
  toScreen([x, z]) {
    return [this.width / 2 + (x - this.view.x) / this.view.scale, this.height / 2 + (z - this.view.z) / this.view.scale];
  }

  /** @param {Point} pixel */
  toWorld([x, y]) {
    return [this.view.x + (x - this.width / 2) * this.view.scale, this.view.z + (y - this.height / 2) * this.view.scale];
  }

  /**
   * Returns the scale at which a square of this radius just fits.
   * @param {number} radius
   */
  scaleFor(radius) {
    return 2 * radius / Math.max(Math.min(this.width, this.height) - 2 * MARGIN, 1);
  }

  /**
   * Returns an island's drawn radius, in pixels.
   * @param {Island} island
   */
  radiusOf(island) {
    return island.radius * enlargement(this.view.scale) / this.view.scale;
  }

  /** Returns the part of the mapped square that is on the screen. */
  get frame() {
    const [left, top] = this.toScreen(atlas.centre.map(middle => middle - atlas.radius));
    const side = 2 * atlas.radius / this.view.scale;
    return {
      left: Math.max(left, MARGIN), top: Math.max(top, MARGIN),
      right: Math.min(left + side, this.width - MARGIN), bottom: Math.min(top + side, this.height - MARGIN),
    };
  }

  /** @type {(moment: Moment, pin: Point|null) => void} */
  draw(moment, pin) {
    const context = this.context = contextOf(this.canvas);
    const frame = this.frame;
    const step = roundLength(190 * this.view.scale);
    context.save();
    context.beginPath();
    context.rect(frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top);
    context.clip();
    context.fillStyle = atlas.tiles.sea;
    context.fill();
    const close = this.view.scale <= SYMBOL_SCALE;
    if (close) this.drawTiles();
    drawGraticule(this, step);
    drawRose(this, moment, !close);
    drawFog(this, moment);
    [...moment.storms, ...atlas.stagedStorms].forEach(storm => drawStorm(this, storm));
    const seen = atlas.islands.filter(island => this.isNear(island.at, 2 * this.radiusOf(island) + 200));
    seen.forEach(island => close ? this.drawSoundings(island) : this.drawEnlarged(island));
    atlas.tracks.forEach(track => this.drawTrack(track));
    this.drawNames(seen.sort((a, b) => a.at[0] - b.at[0]));
    if (pin) this.drawPin(pin);
    context.restore();
    drawBorder(this, step);
  }

  /** @type {(place: Point, pixels: number) => boolean} */
  isNear(place, pixels) {
    const [x, y] = this.toScreen(place);
    return x > -pixels && y > -pixels && x < this.width + pixels && y < this.height + pixels;
  }

  /**
   * Runs a drawing with the origin at a point of the screen, turned to a bearing.
   * @param {Point} pixel
   * @param {number} bearing
   * @param {(context: CanvasRenderingContext2D) => void} drawing
   */
  at([x, y], bearing, drawing) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(radians(bearing));
    drawing(this.context);
    this.context.restore();
  }

  /**
   * @param {Point[]} points
   * @param {string} colour
   * @param {number} width
   * @param {number[]} dashes
   */
  stroke(points, colour, width, dashes = []) {
    const context = this.context;
    context.beginPath();
    points.forEach(([x, y]) => context.lineTo(x, y));
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke();
    context.setLineDash([]);
  }

  /**
   * @param {string} text
   * @param {Point} pixel
   * @param {string} font
   * @param {string} colour
   */
  write(text, [x, y], font, colour, halo = false) {
    const context = this.context;
    Object.assign(context, {font: `${font} ${FACE}`, textAlign: 'center', textBaseline: 'middle', fillStyle: colour});
    if (halo) {
      Object.assign(context, {strokeStyle: '#f4f5eccc', lineWidth: 3, lineJoin: 'round'});
      context.strokeText(text, x, y);
    }
    context.fillText(text, x, y);
  }

  /** Draws the loaded tiles from coarse to fine, so that a zoom leaves no holes while others load. */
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

  /** @param {Island} island */
  drawEnlarged(island) {
    const radius = this.radiusOf(island);
    this.at(this.toScreen(island.at), 0, context => drawSymbol(context, island, island.radius / radius));
  }

  /**
   * Draws the soundings, with tenths below 10 m, and the summit's height.
   * @param {Island} island
   */
  drawSoundings(island) {
    if (this.view.scale > 2.4) return;
    for (const [x, z, depth] of island.soundings) {
      this.write(depth.toFixed(depth < 10 ? 1 : 0), this.toScreen([x, z]), 'italic 11px', WATER_INK);
    }
    const [x, y] = this.toScreen(island.summit);
    this.context.fillStyle = INK;
    this.context.fill(new Path2D(`M${x} ${y - 4} l4 7 h-8 Z`));
    this.write(`${island.height}`, [x + 17, y], 'bold 12px', INK, true);
  }

  /**
   * Names the islands in view and the tracks, where there is room.
   * @param {Island[]} islands from west to east, in which order the names of a chain fit best
   */
  drawNames(islands) {
    const close = this.view.scale <= SYMBOL_SCALE;
    const discs = islands.map(island => ({
      centre: this.toScreen(island.at), radius: close ? this.radiusOf(island) + 120 / this.view.scale : 1.25 * this.radiusOf(island),
    }));
    const starts = atlas.tracks.map(track => ({centre: this.toScreen(track.points[0]), radius: 14}));
    const layout = new LabelLayout(this.frame, [...discs, ...starts], this.covered);
    islands.forEach((island, index) => {
      const radius = this.radiusOf(island);
      const name = radius > 60 && !island.staged ? island.name.toUpperCase() : island.name;
      this.context.letterSpacing = radius > 60 ? '4px' : '0.5px';
      this.label(layout, name, discs[index], Math.round(Math.min(13 + radius / 14, 26)), '', island.staged ? CAMERA_INK : INK);
    });
    this.context.letterSpacing = '0px';
    atlas.tracks.forEach((track, index) =>
      this.label(layout, track.name, starts[index], 14, 'italic', track.kind === 'ship' ? SHIP_INK : CAMERA_INK));
    this.labels = layout.labels;
  }

  /** @type {(layout: LabelLayout, text: string, own: Disc, size: number, style: string, colour: string) => void} */
  label(layout, text, own, size, style, colour) {
    this.context.font = `${style} ${size}px ${FACE}`;
    const label = layout.place(text, own, this.context.measureText(text).width + 4, 1.2 * size);
    if (!label) return;
    const {box, leader} = label;
    if (leader) this.stroke(leader, colour, 0.8);
    this.write(text, [(box.left + box.right) / 2, (box.top + box.bottom) / 2], `${style} ${size}px`, colour, true);
  }

  /** @param {Track} track */
  drawTrack(track) {
    const points = track.points.map(point => this.toScreen(point));
    const ship = track.kind === 'ship';
    const ink = ship ? SHIP_INK : CAMERA_INK;
    this.stroke(points, ink, 2, ship ? [6, 3] : []);
    this.at(points[points.length - 1], 0, context => Object.assign(context, {fillStyle: ink}).fill(new Path2D('M-3 0 a3 3 0 1 0 0 -.01')));
    this.at(points[0], track.bearing, context => {
      const mark = new Path2D(ship ? 'M0 -10 Q6 -2 4 8 H-4 Q-6 -2 0 -10' : 'M0 0 L-11 -22 Q0 -27 11 -22 Z');
      Object.assign(context, {fillStyle: ship ? PAPER : ink + '30', strokeStyle: ink, lineWidth: 1.3}).fill(mark);
      context.stroke(mark);
    });
  }

  /** @param {Point} place */
  drawPin(place) {
    this.at(this.toScreen(place), 0, context => Object.assign(context, {strokeStyle: CAMERA_INK, lineWidth: 1.6})
        .stroke(new Path2D('M-7 0 a7 7 0 1 0 0 -.01 M-13 0 h9 M4 0 h9 M0 -13 v9 M0 4 v9')));
  }
}
