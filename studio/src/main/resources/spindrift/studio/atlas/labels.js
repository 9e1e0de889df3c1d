// Places labels on the chart, beside each mark or joined to it by a leader line. Units are screen pixels.
/* global clamp, distance, radians */
/* exported LabelLayout */

/**
 * @typedef {{centre: Point, radius: number}} Disc the bounding circle of a mark: an island or a track's start
 * @typedef {{text: string, own: Disc, box: Box, leader: Point[] | null}} Label a placed label, with its leader line's ends
 */

/** A label needs no leader if every other island is this much further from it than its own. */
const CLEAR_MARGIN = 10;
const LABEL_GAPS = [3, 12, 30, 48, 66];
/** The penalty for each drawback of a position, in pixels of distance from the mark. */
const LABEL_COSTS = {unclear: 20, middleNearerOther: 30, nearerOther: 100, overUnnamed: 60};
/** The bearings to try, with the four sides first. */
const LABEL_BEARINGS = [4, 12, 8, 0, 6, 2, 10, 14, 5, 3, 11, 13, 7, 9, 1, 15].map(step => 22.5 * step);

/** @type {(box: Box, point: Point) => Point} */
const nearestIn = (box, [x, y]) => [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
/** @type {(box: Box, disc: Disc) => number} */
const gapBetween = (box, disc) => distance(nearestIn(box, disc.centre), disc.centre) - disc.radius;
/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
/** @type {(middle: Point, width: number, height: number) => Box} */
const boxAbout = ([x, y], width, height) => ({left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2});

/**
 * Returns small boxes that cover a line.
 * @param {Point[]} ends
 */
function dotsAlong([from, to]) {
  const steps = Math.ceil(distance(from, to) / 2);
  return Array.from({length: steps}, (_, step) => boxAbout(from.map((start, axis) => start + (to[axis] - start) * step / steps), 2.5, 2.5));
}

class LabelLayout {
  /** @type {Label[]} */
  labels = [];
  /** @type {Box[]} */
  #taken;
  #frame;
  #discs;

  /**
   * @param {Box} frame names stay inside it
   * @param {Disc[]} discs every mark that a name could be taken to belong to
   * @param {Box[]} covered what lies over the chart
   */
  constructor(frame, discs, covered) {
    this.#taken = [...covered];
    this.#frame = frame;
    this.#discs = discs;
  }

  /**
   * Reserves and returns the best free position for a label, or null if there is none.
   * @param {string} text
   * @param {Disc} own
   * @param {number} width
   * @param {number} height
   */
  place(text, own, width, height) {
    // Ignore marks that overlap this one, since no position could distinguish them.
    const others = this.#discs.filter(other => {
      const apart = distance(other.centre, own.centre);
      return apart > Math.max(own.radius, other.radius) / 2 + Math.abs(own.radius - other.radius) / 2
          && apart < own.radius + other.radius + width + 120;
    });
    let best = null;
    for (const gap of LABEL_GAPS) {
      for (const bearing of own.radius > 60 ? [180, ...LABEL_BEARINGS] : LABEL_BEARINGS) {
        const way = [Math.sin(radians(bearing)), -Math.cos(radians(bearing))];
        const middle = own.centre.map((pixel, axis) =>
          pixel + way[axis] * (own.radius + gap) + Math.sign(Math.trunc(10 * way[axis])) * [width, height][axis] / 2);
        const trial = this.#evaluate(own, others, boxAbout(middle, width, height), gap);
        if (trial && (!best || trial.cost < best.cost)) best = trial;
      }
      if (best && best.cost <= gap) break;
    }
    if (!best) return null;
    const label = {text, own, box: best.box, leader: best.leader};
    this.labels.push(label);
    this.#taken.push(best.box, ...(best.leader ? dotsAlong(best.leader) : []));
    return label;
  }

  /**
   * Returns a position's cost and its leader line, or null if it is not free.
   * @param {Disc} own
   * @param {Disc[]} others
   * @param {Box} box
   * @param {number} gap
   */
  #evaluate(own, others, box, gap) {
    const frame = this.#frame;
    /** @param {Box} part */
    const isFree = part => others.every(other => gapBetween(part, other) > 0) && !this.#taken.some(taken => overlap(part, taken));
    if (box.left < frame.left || box.top < frame.top || box.right > frame.right || box.bottom > frame.bottom || !isFree(box)) return null;
    /** @param {Box} part */
    const marginOf = part => Math.min(...others.map(other => gapBetween(part, other))) - gapBetween(part, own);
    // The eye follows a name's line of text, so the mark that is nearest to that line counts too.
    const textLine = {...box, top: (box.top + box.bottom) / 2, bottom: (box.top + box.bottom) / 2};
    const margin = Math.min(marginOf(box), marginOf(textLine));
    if (margin <= 0 && gap === LABEL_GAPS[0]) return null;
    const end = nearestIn(box, own.centre);
    const start = own.centre.map((pixel, axis) => pixel + (end[axis] - pixel) * 0.7 * own.radius / distance(own.centre, end));
    const askew = others.length > 0 && end.every((pixel, axis) => Math.abs(pixel - own.centre[axis]) > 1);
    const leader = gap > LABEL_GAPS[0] || margin < CLEAR_MARGIN || askew ? [start, end] : null;
    if (leader && !dotsAlong(leader).slice(1).every(isFree)) return null;
    const middle = boxAbout([(box.left + box.right) / 2, (box.top + box.bottom) / 2], 0, 0);
    // A label close to unlabelled marks would block theirs.
    const unnamed = others.filter(other =>
      gapBetween(box, other) <= gapBetween(box, own) + CLEAR_MARGIN && !this.labels.some(label => label.own === other));
    const cost = gap + unnamed.length * LABEL_COSTS.overUnnamed + (marginOf(middle) <= 0 ? LABEL_COSTS.middleNearerOther : 0)
        + (margin <= 0 ? LABEL_COSTS.nearerOther : margin < CLEAR_MARGIN ? LABEL_COSTS.unclear : 0);
    return {box, leader, cost};
  }
}
