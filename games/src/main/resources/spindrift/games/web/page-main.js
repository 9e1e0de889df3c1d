// The adapter's entry point in the page. It answers the host's requests, one at a time.
/* global start, run, clock, realFetch, reportFault, hashOf, randomCalls, advanceTo, runFrame, settle, advanceDocument,
   realJson, browserFrame, hideElements, hasElement, beginGlFrame, skippingLoses, finishGl, presentWebGpu, takePicture, mainCanvas,
   deliver, threeSupport, babylonSupport, hookSupport, hook */

const ENGINES = [hookSupport, threeSupport, babylonSupport];
const TICK_MS = 1000 / start.tickRate;

const engines = () => ENGINES.filter((engine) => engine.active());
const drawingEngine = () => engines().find((engine) => engine.takesCamera());

/** @param {unknown} error @param {string} fallback */
function reportThrown(error, fallback) {
  if (!start.ignoreErrors) {
    reportFault(`It threw ${error instanceof Error ? error.stack ?? error : fallback}`);
  }
}

addEventListener('error', (event) => {
  if (event instanceof ErrorEvent) {
    reportThrown(event.error, `${event.message} (${event.filename}:${event.lineno})`);
  } else if (/** @type {Event} */ (event).target instanceof HTMLScriptElement && !start.ignoreErrors) {
    reportFault(`It could not load ${/** @type {any} */ (event).target.src || 'a script'}, or a module that this imports.`);
  }
}, true);
addEventListener('unhandledrejection', (event) => reportThrown(event.reason, String(event.reason?.message ?? event.reason)));

/** @type {string[]} The addresses that the host's content security policy has refused. */
const blocked = [];
addEventListener('securitypolicyviolation', (event) => event.blockedURI.includes('://') && blocked.push(event.blockedURI));

/** Runs the game for one frame. @param {number} timeMs @param {GameEvent[]} events */
async function runTick(timeMs, events) {
  const stepMs = timeMs - clock.now;
  beginGlFrame();
  await advanceTo(timeMs);
  await advanceDocument(stepMs);
  for (const event of events) {
    deliver(event);
    await settle();
  }
  await settle();
  for (const engine of ENGINES) {
    await engine.beforeTick();
  }
  await runFrame();
  await settle();
  return ENGINES.filter((engine) => engine.afterTick());
}

function isReady() {
  try {
    return !start.ready || Boolean((0, eval)(start.ready));
  } catch (error) {
    if (error instanceof SyntaxError) {
      reportFault(`Its 'ready' is not JavaScript: ${error.message}.`);
    }
    return false;
  }
}

/** Loads the game, and runs it until it is ready. Returns the time of tick 0. */
async function load() {
  await new Promise((resolve) => addEventListener('load', resolve));
  hideElements();
  await browserFrame();
  await settle();
  await advanceTo(0);
  let ticks = 0;
  for (; !isReady() && !run.error && blocked.length === 0; ticks++) {
    await runTick(ticks * TICK_MS, []);
    finishGl();
  }
  return ticks * TICK_MS;
}

/** @param {boolean} withPoses */
function objects(withPoses) {
  return [...engines().flatMap((engine) => engine.objects(withPoses)), { name: 'Math.random', hash: String(randomCalls) }];
}

function describeTick() {
  const first = /** @template T @param {(engine: EngineSupport) => T | null} ask */ (ask) =>
    engines().reduce((found, engine) => found ?? ask(engine), /** @type {T | null} */ (null));
  const loses = skippingLoses();
  return {
    hash: String(hashOf(objects(false).map((object) => Number(object.hash)))),
    poses: start.track.map((name) => first((engine) => engine.poseOf(name))),
    hidden: start.hide.map((name) => hasElement(name) || engines().some((engine) => engine.canHide(name))),
    camera: first((engine) => engine.ownCamera()),
    takesCamera: Boolean(drawingEngine()),
    blank: !start.page && !mainCanvas(),
    past: loses,
    skippingLoses: loses,
  };
}

/** Steps or redraws. @param {HostRequest} request @param {number} startMs */
async function perform({ type, tick, events, draw, camera }, startMs) {
  const drawn = draw === 'full' || draw === 'show';
  let live = false;
  run.camera = camera ?? null;
  run.tick = tick;
  if (type === 'step') {
    // A hook draws the film's view itself, after the tick.
    run.muted = !drawn || (Boolean(camera && hook.draw) && !skippingLoses());
    const drew = await runTick(startMs + tick * TICK_MS, events);
    live = drew.some((engine) => engine === drawingEngine());
  }
  run.muted = false;
  if (drawn && camera && !live) {
    beginGlFrame();
    drawingEngine()?.redraw();
  }
  await presentWebGpu(draw === 'show');
  if (draw === 'full') {
    finishGl();
  }
  hideElements();
}

/**
 * Sends a reply, and returns the next request.
 *
 * @param {object} head
 * @param {Picture | null} picture
 * @returns {Promise<HostRequest>}
 */
async function exchange(head, picture) {
  const common = { error: run.error, blocked: blocked[0], hazards: [...run.hazards], bottomUp: picture?.bottomUp };
  const parts = [new TextEncoder().encode(JSON.stringify({ ...head, ...common })), picture?.pixels ?? new Uint8Array(),
    new Uint8Array()];
  const body = new Blob(parts.flatMap((part) => {
    const length = new DataView(new ArrayBuffer(4));
    length.setUint32(0, part.length, true);
    return [length, part];
  }));
  const response = await realFetch('/.spindrift/exchange', { method: 'POST', body });
  return realJson.call(response);
}

async function serve() {
  const startMs = await load();
  let request = await exchange({}, null);
  for (;;) {
    /** @type {object} */
    let head = {};
    let picture = null;
    try {
      if (request.type === 'objects') {
        head = { objects: objects(true) };
      } else {
        await perform(request, startMs);
        picture = request.draw === 'show' && !start.page ? takePicture() : null;
        head = describeTick();
      }
    } catch (error) {
      reportFault(`It threw ${error instanceof Error ? error.stack : error}`);
    }
    request = await exchange(head, picture);
  }
}

serve();
