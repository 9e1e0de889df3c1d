// Holds the clock while anything loads, and hands the results to the game one at a time, in the order asked.
/* global run, wrap, nextTask, realSetTimeout, realFetch, syncWorkers */
/* exported settle, inOrder, holdEvents, watchEvents, holdUntil, orderMethods */

/** How long to wait for a load that may never end, such as a module that awaits a key press. */
const PATIENCE_MS = 10_000;
const POLL_MS = 50;
/** A game that posts messages without end must still let time pass. */
const MAX_BUSY_ROUNDS = 1000;

/** @type {(() => Promise<() => void>)[]} Each waits for one load, and gives the function that hands it over. */
let loads = [];
let onNewLoad = () => {};

/** @param {() => Promise<() => void>} load */
function addLoad(load) {
  loads.push(load);
  onNewLoad();
}

/**
 * Returns a promise that settles like another, but only in its turn.
 *
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function inOrder(promise) {
  return new Promise((resolve, reject) => {
    const arrived = promise.then((value) => () => resolve(value), (error) => () => reject(error));
    addLoad(() => arrived);
  });
}

/**
 * Holds the clock for work whose result cannot be held back. It starts in its turn, and the loads that it waits for
 * go before all others.
 *
 * @param {() => Promise<unknown>} begin
 */
function holdUntil(begin) {
  addLoad(async () => {
    const later = loads;
    loads = [];
    let waiting = true;
    const ended = Promise.race([begin(), realDelay(PATIENCE_MS)]).catch(() => {}).then(() => (waiting = false));
    run.busy = false;
    while (waiting) {
      await Promise.race([ended, new Promise((resolve) => (onNewLoad = () => resolve(null))), realDelay(POLL_MS)]);
      await nextTask();
      // If it has posted a message and still waits, that may be for a worker's answer.
      await (waiting && run.busy ? settle() : handOverLoads());
    }
    run.busy = true;
    loads = later;
    return () => {};
  });
}

/** @param {number} delayMs */
function realDelay(delayMs) {
  return new Promise((resolve) => realSetTimeout(resolve, delayMs));
}

async function handOverLoads() {
  for (let load = loads.shift(); load; load = loads.shift()) {
    (await load())();
    await nextTask();
  }
}

/** Waits until nothing is loading, and no message is on its way. */
async function settle() {
  for (let round = 0; round < MAX_BUSY_ROUNDS || loads.length > 0; round++) {
    run.busy = false;
    await nextTask();
    await handOverLoads();
    await syncWorkers();
    if (!run.busy && loads.length === 0) {
      return;
    }
  }
}

/** @type {WeakMap<EventTarget, {events: Map<string, Event>, finalTypes: string[], finish: () => void}>} */
const heldEvents = new WeakMap();

/** @param {Event} event */
function holdEvent(event) {
  const held = event.isTrusted && event.target && heldEvents.get(event.target);
  if (held) {
    event.stopImmediatePropagation();
    held.events.delete(event.type);
    held.events.set(event.type, event);
    if (held.finalTypes.includes(event.type)) {
      held.finish();
    }
  }
}

/** Lets holdEvents stop these events before the game hears them. @param {EventTarget} target @param {string[]} types */
function watchEvents(target, types) {
  types.forEach((type) => target.addEventListener(type, holdEvent, true));
}

/**
 * Holds a target's events until a final one. In its turn, the game then hears the last of each type.
 *
 * @param {EventTarget} target
 * @param {string[]} finalTypes
 */
function holdEvents(target, finalTypes) {
  heldEvents.get(target)?.finish();
  const held = { events: new Map(), finalTypes, finish: () => {} };
  const finished = new Promise((resolve) => (held.finish = () => resolve(null)));
  // An element may drop its load with no event, as when its source is removed.
  const limits = () => ('tagName' in target ? [finished, realDelay(PATIENCE_MS)] : [finished]);
  heldEvents.set(target, held);
  addLoad(() => Promise.race(limits()).then(() => () => {
    if (heldEvents.get(target) === held) {
      heldEvents.delete(target);
      held.events.forEach((event) => target.dispatchEvent(new event.constructor(event.type, event)));
    }
  }));
}

/** Makes some asynchronous methods answer in order. @param {object | undefined} owner @param {string} names */
function orderMethods(owner, names) {
  for (const name of names.split(' ')) {
    wrap(owner, name, (_owner, _args, original) => inOrder(Promise.resolve(original())));
  }
}

/** Returns a response whose body is one chunk, since the network's chunks vary. @param {Response} response */
async function buffered(response) {
  if (!response.body) {
    return response;
  }
  const chunks = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
  }
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return Object.defineProperty(new Response(body, response), 'url', { value: response.url });
}

/** @param {RequestInfo | URL} resource @param {RequestInit} [options] */
globalThis.fetch = (resource, options) => inOrder(realFetch(resource, options).then(buffered));
orderMethods(Response.prototype, 'arrayBuffer blob bytes formData json text');
orderMethods(Blob.prototype, 'arrayBuffer bytes text');
orderMethods(WebAssembly, 'compile compileStreaming instantiate instantiateStreaming');
orderMethods(globalThis, 'createImageBitmap');
orderMethods(FontFace.prototype, 'load');
orderMethods(OffscreenCanvas.prototype, 'convertToBlob');
orderMethods(globalThis.SubtleCrypto?.prototype, 'decrypt deriveBits deriveKey digest encrypt importKey sign verify');
orderMethods(globalThis.CacheStorage?.prototype, 'has keys match open');
orderMethods(globalThis.Cache?.prototype, 'add addAll keys match put');

const PROGRESS_EVENTS = ['loadstart', 'readystatechange', 'progress', 'load', 'error', 'abort', 'timeout', 'loadend'];

globalThis.XMLHttpRequest = class extends XMLHttpRequest {
  #synchronous = false;

  constructor() {
    super();
    watchEvents(this, PROGRESS_EVENTS);
  }

  /** @param {string} method @param {string | URL} url @param {boolean} [async] */
  open(method, url, async = true) {
    this.#synchronous = !async;
    heldEvents.get(this)?.finish();
    heldEvents.delete(this);
    super.open(method, url, async);
  }

  /** @param {XMLHttpRequestBodyInit | null} [body] */
  send(body) {
    super.send(body);
    if (!this.#synchronous) {
      holdEvents(this, ['loadend']);
    }
  }
};

globalThis.FileReader = class extends FileReader {
  constructor() {
    super();
    watchEvents(this, PROGRESS_EVENTS);
  }
};
for (const name of ['readAsArrayBuffer', 'readAsBinaryString', 'readAsDataURL', 'readAsText']) {
  wrap(FileReader.prototype, name, (reader, _args, original) => {
    original();
    holdEvents(reader, ['loadend']);
  });
}

/** Holds the clock until one of some events. @param {EventTarget} target @param {string[]} types */
function holdForEvent(target, types) {
  const ended = new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve)));
  holdUntil(() => ended);
  return target;
}

// A transaction ends if its events are held back, so IndexedDB only holds the clock.
wrap(IDBFactory.prototype, 'open', (_factory, _args, original) => holdForEvent(original(), ['success', 'error']));
wrap(IDBDatabase.prototype, 'transaction', (_base, _args, original) => holdForEvent(original(), ['complete', 'abort']));

for (const owner of [MessagePort.prototype, globalThis.window]) {
  wrap(owner, 'postMessage', (_owner, _args, original) => {
    run.busy = true;
    original();
  });
}

// The server routes each import() through this, since the expression itself cannot be replaced.
Reflect.set(globalThis, 'spindriftImport', (/** @type {(...args: unknown[]) => Promise<unknown>} */ load) =>
  (/** @type {unknown[]} */ ...args) => new Promise((resolve, reject) => {
    holdUntil(() => load(...args).then(resolve, reject));
  }));
