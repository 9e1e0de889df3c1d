// Keeps workers in step. Each runs this adapter's clock, and is heard only when it has nothing left to do.
/* global run, clock, nextTask */
/* exported syncWorkers */

/**
 * @typedef {object} WorkerLink
 * @property {MessageEvent[]} inbox what it has said since the game last heard from it
 * @property {boolean} posted whether it has been sent anything since it was last idle
 * @property {number} time the time that its clock has reached
 * @property {(message: unknown) => void} post
 * @property {() => void} onIdle
 */

/** @type {Map<Worker, WorkerLink>} */
const workers = new Map();
let workersMade = 0;

globalThis.Worker = class extends Worker {
  /** @param {string | URL} url @param {WorkerOptions} [options] */
  constructor(url, options) {
    super(url, { name: `${self.name} ${++workersMade}`, ...options });
    /** @type {WorkerLink} */
    const link = { inbox: [], posted: true, time: -1, post: (message) => super.postMessage(message), onIdle() {} };
    const end = () => {
      workers.delete(this);
      link.onIdle();
    };
    workers.set(this, link);
    run.busy = true;
    this.addEventListener('message', (event) => {
      if (event.isTrusted) {
        event.stopImmediatePropagation();
        if (event.data?.spindrift === 'closed') {
          end();
        } else if (event.data?.spindrift === 'idle') {
          link.onIdle();
        } else {
          link.inbox.push(event);
        }
      }
    });
    // An error that is not an ErrorEvent means that its script did not load.
    this.addEventListener('error', (event) => event instanceof ErrorEvent || end());
  }

  /** @param {unknown} message @param {any} [transfer] */
  postMessage(message, transfer) {
    const link = workers.get(this);
    if (link) {
      link.posted = true;
      run.busy = true;
    }
    super.postMessage(message, transfer);
  }

  terminate() {
    workers.delete(this);
    super.terminate();
  }
};

/** Brings each worker up to the clock, in the order they were made, and passes on what it said. */
async function syncWorkers() {
  for (const [worker, link] of workers) {
    if (link.posted || link.time < clock.now) {
      link.posted = false;
      link.time = clock.now;
      await new Promise((resolve) => {
        link.onIdle = () => resolve(null);
        link.post({ spindrift: 'advance', time: clock.now, tick: run.tick });
      });
      for (const { data, ports } of link.inbox.splice(0)) {
        worker.dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }));
        await nextTask();
      }
    }
  }
}
