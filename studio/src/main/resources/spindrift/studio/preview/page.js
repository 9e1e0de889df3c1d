// What is being looked at, and how keys, the pointer and saved scripts change it.
import { Pictures, ask } from './pictures.js';
import { keyLine, moved, standIn, strideM, turned, viewDeg, zoomed } from './pose.js';
import {
  $, firstOf, lastOf, lengthOf, shotAt, showError, showFilm, showFindings, showPicture, showPlace, showStatus,
} from './views.js';

const RETRY_MS = 1000;
const COPIED_MS = 1200;
const LONG_STEP = 5;
const TURNS_A_VIEW = 50;
const ZOOM_STEP = 1.04;
const STRIDES_A_WIDTH = 40;
const WHEEL_PX_A_STRIDE = 60;

let script = { edition: 0 };
let film = null;
let frame = 0;
/** The pose in place of the script's, or null. */
let nudge = null;
/** A promise of the script's own camera in this frame, as { time, pose }. */
let camera = null;
/** While playing: the frame and the moment from which it runs. */
let playing = null;
/** The view that is on the canvas. */
let seen = null;
let lintedEdition = 0;

const pictures = new Pictures({
  shown(view, kind, image, isNewest) {
    seen = view;
    showPicture(image, view.shot);
    showError(script.error);
    lean();
    if (!isNewest) return;
    showStatus(kind, kind === 'true' ? 'True frame' : view.playing ? 'Draft' : 'Draft, sharpening');
    if (kind === 'true') lint();
  },
  failed(message) {
    showStatus('failed', 'Not drawn');
    showError(script.error ?? { file: 'This frame cannot be drawn', message, excerpt: [] });
  },
});

function redraw() {
  showPlace(film, frame);
  if (!playing) showStatus('waiting', 'Drawing');
  document.body.classList.toggle('nudged', nudge !== null);
  $('reset').disabled = !nudge;
  pictures.want({ edition: script.edition, frame, shot: shotAt(film, frame).name, nudge, camera, playing });
  withCamera(own => { $('key').textContent = keyLine(own.time, nudge ?? own.pose); });
  lean();
}

/** Acts once this frame's own camera is known, unless the frame has been left by then. */
async function withCamera(action) {
  const asked = camera;
  const own = await asked;
  if (own && asked === camera) action(own);
}

/** Shifts the picture towards a nudge at once, so that dragging never waits for the renderer. */
async function lean() {
  const drawn = seen && (seen.nudge ?? (await seen.camera)?.pose);
  $('picture').style.transform =
    drawn && nudge && seen.frame === frame && seen.nudge !== nudge ? standIn(drawn, nudge, $('frame').clientWidth) : '';
}

function goTo(wanted) {
  frame = Math.min(Math.max(wanted, firstOf(film)), lastOf(film));
  camera = ask(`/camera?edition=${script.edition}&frame=${frame}`).then(answer => answer?.json()).catch(() => null);
  redraw();
}

function seek(wanted) {
  if (wanted === frame && !playing) return;
  nudge = null;
  setPlaying(null);
  goTo(wanted);
}

function stepShot(steps) {
  const here = shotAt(film, frame);
  const there = steps < 0 && frame > here.first ? here : film.shots[film.shots.indexOf(here) + steps];
  if (there) seek(there.first);
}

function change(how) {
  if (playing) seek(frame);
  withCamera(own => {
    nudge = how(nudge ?? own.pose);
    redraw();
  });
}

function reset() {
  if (!nudge) return;
  nudge = null;
  redraw();
}

function setPlaying(from) {
  playing = from;
  $('play').ariaPressed = playing !== null;
  $('play').textContent = playing ? 'Pause' : 'Play';
}

/** It keeps the film's own pace, and shows as many frames as can be drafted. */
function togglePlaying() {
  if (playing) return seek(frame);
  const start = { frame, ms: performance.now() };
  nudge = null;
  setPlaying(start);
  redraw();
  requestAnimationFrame(function tick() {
    if (playing !== start) return;
    const gone = Math.floor((performance.now() - start.ms) / 1000 * film.fps);
    const due = firstOf(film) + (start.frame - firstOf(film) + gone) % lengthOf(film);
    if (due !== frame) goTo(due);
    requestAnimationFrame(tick);
  });
}

function copy() {
  withCamera(async own => {
    const copied = await navigator.clipboard.writeText(keyLine(own.time, nudge ?? own.pose)).then(() => true, () => false);
    if (!copied) getSelection().selectAllChildren($('key'));
    $('copy').textContent = copied ? 'Copied' : 'Press Ctrl-C';
    setTimeout(() => { $('copy').textContent = 'Copy key'; }, COPIED_MS);
  });
}

function toggleGuide(button) {
  const guide = $(button.dataset.guide);
  guide.hidden = !guide.hidden;
  button.ariaPressed = !guide.hidden;
}

/** It waits for a true frame, so that it never takes a processor from a picture that is awaited. */
async function lint() {
  const edition = script.edition;
  if (lintedEdition === edition) return;
  lintedEdition = edition;
  const findings = await ask(`/findings?edition=${edition}`).then(answer => answer?.json()).catch(() => null);
  if (findings && edition === script.edition) showFindings(film, findings, seek);
}

const move = (right, up, ahead) => size => change(pose => {
  const stride = size * strideM(pose);
  return moved(pose, right * stride, up * stride, ahead * stride);
});
const look = (yaw, pitch) => size => change(pose => {
  const step = size * viewDeg(pose) / TURNS_A_VIEW;
  return turned(pose, yaw * step, pitch * step, 0);
});
const roll = way => size => change(pose => turned(pose, 0, 0, way * size));
const zoom = way => size => change(pose => zoomed(pose, ZOOM_STEP ** (way * size)));
const step = way => size => seek(frame + way * (size > 1 ? Math.round(film.fps) : 1));

/** By their places on the keyboard. Each takes the size of its step. */
const KEYS = new Map(Object.entries({
  KeyW: move(0, 0, 1), KeyS: move(0, 0, -1), KeyA: move(-1, 0, 0), KeyD: move(1, 0, 0),
  KeyQ: move(0, -1, 0), KeyE: move(0, 1, 0),
  KeyI: look(0, 1), KeyK: look(0, -1), KeyJ: look(-1, 0), KeyL: look(1, 0),
  KeyU: roll(-1), KeyO: roll(1), KeyZ: zoom(-1), KeyX: zoom(1),
  ArrowLeft: step(-1), ArrowRight: step(1), ArrowUp: () => stepShot(-1), ArrowDown: () => stepShot(1),
  Home: () => seek(firstOf(film)), End: () => seek(lastOf(film)),
  Space: togglePlaying, KeyC: copy, Escape: reset,
}));

[...$('guides').children].forEach((button, index) => {
  button.onclick = () => toggleGuide(button);
  KEYS.set(`Digit${index + 1}`, button.onclick);
});

addEventListener('keydown', event => {
  if (!film || event.ctrlKey || event.metaKey || event.altKey || !KEYS.has(event.code)) return;
  event.preventDefault();
  KEYS.get(event.code)(event.shiftKey ? LONG_STEP : 1);
});

/** Calls back with the press itself, and then with each move and the one before it. */
function onDrag(target, dragged) {
  let before;
  target.onpointerdown = event => {
    if (!film || event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    dragged(before = event, event);
  };
  target.onpointermove = event => {
    if (!target.hasPointerCapture(event.pointerId)) return;
    dragged(event, before);
    before = event;
  };
}

onDrag($('timeline'), event => {
  const box = $('timeline').getBoundingClientRect();
  seek(firstOf(film) + Math.floor((event.clientX - box.left) / box.width * lengthOf(film)));
});

onDrag($('frame'), (event, before) => {
  const [across, down] = [event.clientX - before.clientX, event.clientY - before.clientY].map(px => px / $('frame').clientWidth);
  if (across === 0 && down === 0) return;
  if (event.shiftKey) move(-across, down, 0)(STRIDES_A_WIDTH);
  else look(-across, down)(TURNS_A_VIEW);
});

$('frame').addEventListener('wheel', event => {
  event.preventDefault();
  if (film) move(0, 0, -event.deltaY / WHEEL_PX_A_STRIDE)(1);
}, { passive: false });

$('play').onclick = () => film && togglePlaying();
$('copy').onclick = copy;
$('reset').onclick = reset;

/** The same moment of the same shot, though shots before it have changed in length. */
function sameMomentIn(next) {
  const here = film && shotAt(film, frame);
  const there = here && next.shots.find(shot => shot.name === here.name);
  return there ? Math.min(there.first + Math.round((frame - here.first) * next.fps / film.fps), there.last) : frame;
}

function take(next) {
  script = next;
  $('script').textContent = script.script.split('/').at(-1);
  $('script').title = script.script;
  showError(script.error);
  if (!script.film) return showStatus('failed', 'The script has an error');
  const moment = sameMomentIn(script.film);
  film = script.film;
  showFilm(film, seek);
  if (!script.error) {
    nudge = null;
    showFindings(film, [], seek);
  }
  goTo(moment);
}

/** The server answers as soon as the script has been read again. */
async function follow() {
  for (let known = 0; ;) {
    const next = await ask(`/film?after=${known}`).then(answer => answer.json()).catch(() => null);
    if (!next) {
      known = lintedEdition = 0;
      showStatus('gone', 'The preview has stopped');
      await new Promise(resolve => setTimeout(resolve, RETRY_MS));
    } else if (next.edition !== known) {
      known = next.edition;
      take(next);
    }
  }
}

follow();
