// The state and helpers that all parts of the adapter use. WebAdapter joins the files, in order, into one function.
/* exported start, run, wrap, wrapSetter, nextTask, guarded, reportFault, hashOf, realSetTimeout, realFetch,
   realAnimationFrame */

/** @type {Start} */
const start = Reflect.get(globalThis, 'spindriftStart');

const run = {
  /** The tick that is running or was last run, or -1 while the game loads. */
  tick: -1,
  /** @type {FilmCamera | null} */
  camera: null,
  /** Whether draw calls are left out. */
  muted: false,
  /** @type {string | null} The first error that the game threw. */
  error: null,
  /** @type {Set<string>} What the game does that may not repeat, and how to avoid it. */
  hazards: new Set(),
  /** Whether a message was posted since the event loop was last found idle. */
  busy: false,
};

const realSetTimeout = setTimeout.bind(globalThis);
const realAnimationFrame = requestAnimationFrame.bind(globalThis);
const realFetch = fetch.bind(globalThis);

/**
 * Replaces a method, if it exists. The replacement gets the receiver, the arguments, and a call of the original.
 *
 * @template T
 * @param {T | undefined} owner
 * @param {string} name
 * @param {(self: T, args: any[], original: (...changed: any[]) => any) => unknown} replacement
 */
function wrap(owner, name, replacement) {
  const original = owner && Reflect.get(owner, name);
  if (owner && typeof original === 'function') {
    Reflect.set(owner, name, /** @this {T} @param {unknown[]} args */ function (...args) {
      return replacement(this, args, (...changed) => original.apply(this, changed.length > 0 ? changed : args));
    });
  }
}

/**
 * Runs a function before each assignment to a property.
 *
 * @template {object} T
 * @param {T} prototype
 * @param {string} name
 * @param {(self: T) => void} before
 */
function wrapSetter(prototype, name, before) {
  const original = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    ...original,
    set(value) {
      before(this);
      original?.set?.call(this, value);
    },
  });
}

const taskChannel = new MessageChannel();
const postTask = taskChannel.port2.postMessage.bind(taskChannel.port2);

/** Resolves in a new task, when every promise callback that is ready has run. One caller may wait at a time. */
function nextTask() {
  return new Promise((resolve) => {
    taskChannel.port1.onmessage = resolve;
    postTask(0);
  });
}

/** Calls the game's code, and reports what it throws as the browser would. @param {() => unknown} callback */
function guarded(callback) {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}

/** @param {string} message */
function reportFault(message) {
  run.error ??= message;
}

const hashedNumber = new Float64Array(1);
const hashedWords = new Int32Array(hashedNumber.buffer);

/** Returns a 32-bit hash of the bits of some numbers. @param {Iterable<number>} numbers */
function hashOf(numbers) {
  let hash = 0x811c9dc5;
  for (const number of numbers) {
    hashedNumber[0] = Number.isNaN(number) ? Infinity : number;
    for (const word of hashedWords) {
      hash = Math.imul(hash ^ word, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash >>> 0;
}
