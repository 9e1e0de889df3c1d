// Dune Runner: builds the scene, reads the keyboard and runs the frame loop.
import * as THREE from 'three';
import { Craft } from './craft.js';
import { Driver } from './driver.js';
import { Dust } from './dust.js';
import { Gates } from './gates.js';
import { addLights, bakeCliffShadows } from './lighting.js';
import { createScatter } from './scatter.js';
import { createSky } from './sky.js';
import { createCliffs, createGround } from './terrain.js';

const MAX_STEP_SECONDS = 0.1;

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.toneMapping = THREE.NeutralToneMapping;
renderer.shadowMap.enabled = true;
document.body.prepend(renderer.domElement);

const camera = new THREE.PerspectiveCamera(55, 1, 0.3, 6000);
const craft = new Craft();
const driver = new Driver(craft);
const dust = new Dust();
const gates = new Gates();
const cliffs = createCliffs();
const scene = new THREE.Scene().add(createSky(), createGround(), cliffs, createScatter(), gates, craft, dust);
const centreShadows = addLights(scene);
bakeCliffShadows(renderer, cliffs);

function resize() {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
}
addEventListener('resize', resize);
resize();

/** @type {Set<string>} */
const keys = new Set();
addEventListener('keydown', (event) => {
  keys.add(event.code);
  if (event.code === 'Space' && !event.repeat) driver.boost();
});
addEventListener('keyup', (event) => keys.delete(event.code));
addEventListener('blur', () => keys.clear());

/** Returns whether any of the keys is down. @param {string[]} codes */
const held = (...codes) => codes.some((code) => keys.has(code));

let cameraHeading = 0;

/** Moves the chase camera, whose heading lags the craft's. @param {number} dt */
function followCraft(dt) {
  cameraHeading = THREE.MathUtils.damp(cameraHeading, craft.rotation.y, 4, dt);
  camera.position.set(0, 2.4, 8).applyAxisAngle(camera.up, cameraHeading).add(craft.position);
  camera.lookAt(craft.position.x, craft.position.y + 1.7, craft.position.z);
  camera.fov = 50 + driver.speed * 0.3;
  camera.updateProjectionMatrix();
}

/** Shows a whole number in the HUD. @param {string} id @param {number} value */
function show(id, value) {
  const element = document.getElementById(id);
  if (element) element.textContent = value.toFixed(0);
}

/** @type {number | undefined} */
let previousTime;

/** Advances the game and draws it. @param {number} time In milliseconds. */
function frame(time) {
  const dt = THREE.MathUtils.clamp((time - (previousTime ?? time)) / 1000, 0, MAX_STEP_SECONDS);
  previousTime = time;
  driver.update(held('KeyW', 'ArrowUp'), Number(held('KeyA', 'ArrowLeft')) - Number(held('KeyD', 'ArrowRight')), dt);
  dust.update(craft, driver.speed, dt);
  gates.update(craft.position, dt);
  centreShadows(craft.position);
  followCraft(dt);
  show('speed', driver.speed * 3.6);
  show('gates', gates.passed);
  renderer.render(scene, camera);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

Object.assign(window, { game: { boost: () => driver.boost() } });
