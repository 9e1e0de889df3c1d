// Shows the game's pictures, and sends the player's inputs to the recorder.
'use strict';

const BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight'];

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('game'));
const time = /** @type {HTMLElement} */ (document.getElementById('time'));
const message = /** @type {HTMLElement} */ (document.getElementById('status'));
const finish = /** @type {HTMLButtonElement} */ (document.getElementById('finish'));

/** @type {Set<string>} */
const held = new Set();
/** @type {Promise<unknown>} Each message waits for the one before, so that they arrive in order. */
let sending = Promise.resolve();

const isPlaying = () => document.activeElement === canvas && document.hasFocus();

/** @param {object[]} inputs */
function send(inputs, finished = false) {
  // The recorder gives each input its tick.
  const events = inputs.map((input) => ({ tick: 0, ...input }));
  const body = JSON.stringify({ events, playing: isPlaying(), finished });
  sending = sending.then(() => fetch('inputs', { method: 'POST', body })).catch(() => {});
}

/** @param {string} name @param {boolean} down */
function change(name, down) {
  if (held.has(name) !== down) {
    held[down ? 'add' : 'delete'](name);
    send([{ [down ? 'press' : 'release']: name }]);
  }
}

/** @param {MouseEvent} event */
function point({ offsetX, offsetY }) {
  const shares = [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
  send([{ pointer: shares.map((share) => Number(share.toFixed(4))) }]);
}

for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
  canvas.addEventListener(type, (event) => {
    event.preventDefault();
    change(event.code, type === 'keydown');
  });
}
// The click that starts the game is not one of its inputs.
canvas.addEventListener('mousedown', (event) => {
  if (isPlaying()) {
    point(event);
    change(BUTTONS[event.button] ?? 'MouseLeft', true);
  }
});
addEventListener('mouseup', (event) => change(BUTTONS[event.button] ?? 'MouseLeft', false));
canvas.addEventListener('mousemove', (event) => isPlaying() && point(event));
canvas.addEventListener('contextmenu', (event) => event.preventDefault());
canvas.addEventListener('focus', () => {
  message.textContent = 'Recording.';
  send([]);
});
canvas.addEventListener('blur', () => {
  message.textContent = 'Paused. Click the picture to go on.';
  [...held].forEach((name) => change(name, false));
  send([]);
});
addEventListener('pagehide', () => navigator.sendBeacon('inputs', JSON.stringify({ playing: false })));
finish.addEventListener('click', () => send([], true));

/** @param {Response} response */
async function show(response) {
  const [width, height] = String(response.headers.get('X-Size')).split('x').map(Number);
  const rgb = new Uint8Array(await response.arrayBuffer());
  const image = new ImageData(width, height);
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4) {
    image.data[to] = rgb[from];
    image.data[to + 1] = rgb[from + 1];
    image.data[to + 2] = rgb[from + 2];
    image.data[to + 3] = 255;
  }
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

async function watch() {
  for (let tick = -1; ;) {
    const response = await fetch(`picture?from=${tick + 1}`).catch(() => null);
    if (response?.status !== 200) {
      break;
    }
    tick = Number(response.headers.get('X-Tick'));
    time.textContent = `${(tick / Number(response.headers.get('X-Tick-Rate'))).toFixed(2)} s`;
    await show(response);
  }
  canvas.blur();
  finish.disabled = true;
  message.textContent = 'The recording has ended. The terminal says where it was saved.';
}

watch();
