// Replaces the clocks, timers and animation frames with ones that move only when the adapter says so.
/* global guarded, nextTask, settle */
/* exported clock, advanceTo, runFrame */

/** The date when the page starts: noon on 1 January 2025, UTC. */
const EPOCH_MS = Date.UTC(2025, 0, 1, 12);
/** After this many readings in one tick the clock creeps on, so that a loop that waits for it ends. */
const FREE_READINGS = 100_000;
const CREEP_MS = 0.001;
/** The HTML standard delays deeply nested timers, so that a chain of them lets time pass. */
const MAX_NESTING = 5;
const NESTED_DELAY_MS = 4;

const clock = { now: 0, readings: 0 };

function readClock() {
  return clock.now + Math.max(++clock.readings - FREE_READINGS, 0) * CREEP_MS;
}

/** @typedef {{due: number, delay: number, repeats: boolean, nesting: number, callback: () => unknown}} Timer */

/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Map<number, FrameRequestCallback>} */
const frameCallbacks = new Map();
let lastHandle = 0;
let nesting = 0;

/** @param {number} handle @param {Omit<Timer, 'due' | 'nesting'>} timer */
function schedule(handle, timer) {
  const delay = Math.max(timer.delay, nesting > MAX_NESTING ? NESTED_DELAY_MS : 0);
  timers.delete(handle);
  timers.set(handle, { ...timer, due: clock.now + delay, nesting: nesting + 1 });
  return handle;
}

/** @param {boolean} repeats */
function timerFunction(repeats) {
  /** @param {Function | string} handler @param {number} [delay] @param {unknown[]} args */
  return (handler, delay, ...args) => schedule(++lastHandle, {
    delay: Math.max(Number(delay) | 0, 0),
    repeats,
    callback: () => (typeof handler === 'function' ? handler.apply(globalThis, args) : (0, eval)(handler)),
  });
}

/** Runs the timers that are due by a time, in order, and lets each one's loads finish. @param {number} timeMs */
async function advanceTo(timeMs) {
  for (;;) {
    const due = [...timers].filter(([, timer]) => timer.due <= timeMs);
    if (due.length === 0) {
      break;
    }
    const [handle, timer] = due.reduce((first, other) => (other[1].due < first[1].due ? other : first));
    clock.now = Math.max(clock.now, timer.due);
    nesting = timer.nesting;
    if (timer.repeats) {
      schedule(handle, timer);
    } else {
      timers.delete(handle);
    }
    guarded(timer.callback);
    await settle();
    nesting = 0;
  }
  clock.now = timeMs;
  clock.readings = 0;
}

/** Runs the callbacks of requestAnimationFrame that are waiting. */
async function runFrame() {
  for (const [handle, callback] of [...frameCallbacks]) {
    if (frameCallbacks.delete(handle)) {
      guarded(() => callback(clock.now));
      await nextTask();
    }
  }
}

const readDate = () => EPOCH_MS + Math.floor(readClock());
const removeTimer = (/** @type {number} */ handle) => void timers.delete(handle);
const setTimer = timerFunction(false);
Date.now = readDate;
performance.now = readClock;
Object.defineProperty(performance, 'timeOrigin', { value: EPOCH_MS });
Object.defineProperty(Event.prototype, 'timeStamp', { get: () => clock.now });
Object.assign(globalThis, {
  Date: new Proxy(Date, {
    construct: (type, args, subtype) => Reflect.construct(type, args.length > 0 ? args : [readDate()], subtype),
    apply: (type) => new type(readDate()).toString(),
  }),
  setTimeout: setTimer,
  setInterval: timerFunction(true),
  clearTimeout: removeTimer,
  clearInterval: removeTimer,
  requestIdleCallback: (/** @type {IdleRequestCallback} */ callback) => {
    let leftMs = 10;
    return setTimer(callback, 1, { didTimeout: false, timeRemaining: () => Math.max(leftMs--, 0) });
  },
  cancelIdleCallback: removeTimer,
  requestAnimationFrame: (/** @type {FrameRequestCallback} */ callback) => {
    frameCallbacks.set(++lastHandle, callback);
    return lastHandle;
  },
  cancelAnimationFrame: (/** @type {number} */ handle) => void frameCallbacks.delete(handle),
});
Date.prototype.constructor = Date;
// Libraries fall back on timers without it.
Reflect.set(globalThis, 'scheduler', undefined);
