// Puts the document's images, scripts, media and CSS animations on the adapter's clock.
/* global start, run, wrap, wrapSetter, clock, holdEvents, watchEvents, holdUntil, orderMethods, reportFault,
   realAnimationFrame, realSetTimeout */
/* exported advanceDocument, browserFrame, hideElements, hasElement */

/** Resolves when the browser has laid out and painted the page. Events of animations and resizes fire then. */
function browserFrame() {
  return new Promise((resolve) => realAnimationFrame(() => realSetTimeout(resolve)));
}

const realPause = HTMLMediaElement.prototype.pause;

/** @param {HTMLImageElement} image */
function holdImage(image) {
  image.removeAttribute('loading');
  watchEvents(image, ['load', 'error']);
  holdEvents(image, ['load', 'error']);
}

/** @param {HTMLMediaElement} media */
function holdMedia(media) {
  media.setAttribute('preload', 'auto');
  watchEvents(media, ['loadedmetadata', 'loadeddata', 'canplay', 'canplaythrough', 'error']);
  holdEvents(media, ['canplaythrough', 'error']);
}

// A load that the browser put off would hold the clock for ever.
Object.defineProperty(HTMLImageElement.prototype, 'loading', { set() {} });
Object.defineProperty(HTMLMediaElement.prototype, 'preload', { set() {} });
// Observers are called when the browser paints.
for (const observer of [ResizeObserver, IntersectionObserver]) {
  wrap(observer.prototype, 'observe', (_observer, _args, original) => {
    original();
    holdUntil(browserFrame);
  });
}
wrapSetter(HTMLImageElement.prototype, 'src', holdImage);
wrapSetter(HTMLMediaElement.prototype, 'src', holdMedia);
// Scripts that are added together then run in that order.
wrapSetter(HTMLScriptElement.prototype, 'src', (script) => (script.async = false));
window.Audio = new Proxy(Audio, {
  construct: (type, [source]) => Object.assign(new type(), source === undefined ? {} : { src: source }),
});
orderMethods(HTMLImageElement.prototype, 'decode');
orderMethods(document.fonts, 'load');

/** @param {Element} element */
function isLoading(element) {
  return element instanceof HTMLImageElement
    ? !element.complete && element.loading !== 'lazy'
    : element.matches('script[src], link[rel=stylesheet][href]');
}

new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]).filter((node) => node instanceof Element);
  for (const element of document.readyState === 'complete' ? added : []) {
    for (const part of [element, ...element.querySelectorAll('img')].filter(isLoading)) {
      const ended = new Promise((resolve) => ['load', 'error'].forEach((type) => part.addEventListener(type, resolve)));
      holdUntil(() => ended);
    }
  }
}).observe(document, { childList: true, subtree: true });

// No sound plays. Its clock is the game's, and a sound never ends.
Object.defineProperties(BaseAudioContext.prototype, {
  currentTime: { get: () => clock.now / 1000 },
  state: { get: () => 'running' },
});
AudioContext.prototype.resume = () => Promise.resolve();
AudioContext.prototype.suspend = () => Promise.resolve();
orderMethods(AudioWorklet.prototype, 'addModule');
orderMethods(OfflineAudioContext.prototype, 'startRendering');
wrap(BaseAudioContext.prototype, 'decodeAudioData', (_context, [bytes], original) => original(bytes));
orderMethods(BaseAudioContext.prototype, 'decodeAudioData');
wrap(BaseAudioContext.prototype, 'decodeAudioData', (_context, [, onDecoded, onError], original) => {
  const decoded = original();
  if (onDecoded || onError) {
    decoded.then(onDecoded, onError ?? (() => {}));
  }
  return decoded;
});

/** @type {Set<HTMLVideoElement>} The videos that the game is playing. Each is moved on by seeking. */
const playing = new Set();

HTMLMediaElement.prototype.play = function () {
  if (this instanceof HTMLVideoElement) {
    playing.add(this);
  }
  return Promise.resolve();
};
wrap(HTMLMediaElement.prototype, 'pause', (media) => media instanceof HTMLVideoElement && playing.delete(media));
wrap(HTMLVideoElement.prototype, 'requestVideoFrameCallback', (_video, [callback]) => requestAnimationFrame(callback));
// A video with the attribute autoplay starts by itself.
document.addEventListener('play', ({ target }) => {
  if (target instanceof HTMLVideoElement) {
    realPause.call(target);
    target.currentTime = 0;
    playing.add(target);
  }
}, true);

/** @param {HTMLVideoElement} video @param {number} stepMs */
function advanceVideo(video, stepMs) {
  const wanted = video.currentTime + video.playbackRate * stepMs / 1000;
  if (video.readyState >= video.HAVE_CURRENT_DATA && (video.loop || video.currentTime < video.duration)) {
    const seeked = new Promise((resolve) => video.addEventListener('seeked', resolve, { once: true }));
    video.currentTime = video.loop ? wanted % video.duration : wanted;
    holdUntil(() => seeked);
  }
}

/** Moves animations and videos on. The host has stopped the browser's own timeline. @param {number} stepMs */
async function advanceDocument(stepMs) {
  const animations = document.getAnimations().filter((animation) => animation.playState === 'running');
  for (const animation of animations) {
    animation.currentTime = Number(animation.currentTime) + stepMs * animation.playbackRate;
  }
  playing.forEach((video) => advanceVideo(video, stepMs));
  if (animations.some((animation) => animation.playState === 'finished')) {
    await browserFrame();
  }
  if (document.fonts.status === 'loading') {
    await document.fonts.ready;
  }
  if (document.querySelector('iframe')) {
    run.hazards.add('The page has an iframe, which runs on the wall clock. Name the page inside it with \'web\'.');
  }
}

/**
 * Returns the CSS selector for a name that a script hides: the name as a selector, or as an id.
 *
 * 
 * @param {string} name
 */
function selectorOf(name) {
  // A mesh may be called 'body' or 'main', and must not take the canvas with it.
  const selector = CSS.supports(`selector(${name})`) ? `, :is(${name}):not(:has(canvas))` : '';
  return `:is(#${CSS.escape(name)}${selector})`;
}

/** @param {string} name */
function hasElement(name) {
  return document.querySelector(selectorOf(name)) !== null;
}

const hidingStyle = new CSSStyleSheet();
let hidingRules = '';

/**
 * Hides what the script names, and what is not filmed. Opacity leaves layout, focus and clicks as they were.
 *
 * @param {boolean} [withBackdrop] whether the browser must paint the canvases and the backgrounds behind them
 */
function hideElements(withBackdrop = false) {
  const unfilmed = withBackdrop ? 'body :not(canvas, :has(canvas))' : ':root';
  const rules = [...start.hide.map(selectorOf), ...(start.page ? [] : [unfilmed])]
    .map((selector) => `${selector} { opacity: 0 !important }`)
    .join('\n') + '* { caret-color: transparent !important }';
  if (rules !== hidingRules) {
    hidingRules = rules;
    hidingStyle.replaceSync(rules);
  }
  if (!document.adoptedStyleSheets.includes(hidingStyle)) {
    document.adoptedStyleSheets.push(hidingStyle);
  }
}

Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
Reflect.deleteProperty(window, 'SharedWorker');
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
  Reflect.set(window, name, class {
    constructor() {
      reportFault('It opens a WebRTC connection, and a filmed game reaches no network. Film it in an offline mode.');
    }
  });
}
wrap(HTMLCanvasElement.prototype, 'transferControlToOffscreen', (_canvas, _args, original) => {
  run.hazards.add('It draws on an OffscreenCanvas, which the browser shows at times of its own. Draw on the page\'s.');
  return original();
});
Object.assign(window, { alert() {}, confirm: () => true, prompt: () => null });
