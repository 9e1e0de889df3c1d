// Sunlight and shadows. Cliffs cast into a map drawn once; small objects cast into one that follows the player.
import * as THREE from 'three';
import { NOISE_GLSL } from './noise.js';
import { RADIUS } from './route.js';
import { SKY_GLSL, SUN } from './sky.js';

const MAP_SIZE = 2048;
const SHADOW_WIDTH = 120;
const SHADOW_HEIGHT = 60;
const cliffDepth = new THREE.DepthTexture(MAP_SIZE, MAP_SIZE);
cliffDepth.compareFunction = THREE.LessEqualCompare;
cliffDepth.minFilter = cliffDepth.magFilter = THREE.LinearFilter;
const cliffMatrix = new THREE.Matrix4();
export const cliffUniforms = { cliffDepth: { value: cliffDepth }, cliffMatrix: { value: cliffMatrix } };

export const SHADOW_GLSL = `
  uniform highp sampler2DShadow cliffDepth;
  uniform mat4 cliffMatrix;
  float cliffShadow(vec3 point) {
    vec3 p = (cliffMatrix * vec4(point, 1)).xyz * 0.5 + vec3(0.5, 0.5, 0.4992);
    if (any(greaterThan(abs(p - 0.5), vec3(0.5)))) return 1.0;
    vec3 d = vec3(0.5, 0.5, 0) / ${MAP_SIZE}.0;
    return 0.5 * (texture(cliffDepth, p + d) + texture(cliffDepth, p - d));
  }`;

/** The standard light loop, with shadows that fade out at the edge of the moving map. */
const LIGHTS_GLSL = THREE.ShaderChunk.lights_fragment_begin.replace('directionalLightShadow.shadowIntensity',
  '1.0 - smoothstep(0.4, 0.52, length(vDirectionalShadowCoord[0].xy - 0.5))');

const VARYINGS = 'varying vec3 point; centroid varying vec4 haze;';

/**
 * Adds haze and cliff shadows to a lit material.
 * @template {THREE.Material} T
 * @param {T} material
 * @param {string} surface GLSL that may change `diffuseColor` and `normal` at the world position `point`.
 */
export function outdoor(material, surface = '') {
  material.customProgramCacheKey = () => surface;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, cliffUniforms);
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', `${SKY_GLSL} ${VARYINGS} void main() {`)
      .replace('#include <fog_vertex>', `
        point = cameraPosition + mvPosition.xyz * mat3(viewMatrix);
        haze = hazeAt(point);`);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${NOISE_GLSL} ${SKY_GLSL} ${SHADOW_GLSL} ${VARYINGS} void main() {`)
      .replace('#include <emissivemap_fragment>', `
        float sunlight = cliffShadow(point + normal * mat3(viewMatrix) * 0.9);
        ${surface}`)
      .replace('#include <lights_fragment_begin>', `
        ${LIGHTS_GLSL}
        reflectedLight.directDiffuse *= sunlight;
        reflectedLight.directSpecular *= sunlight;`)
      .replace('#include <opaque_fragment>', 'gl_FragColor = vec4(mix(outgoingLight, haze.rgb, haze.a), 1);');
  };
  return material;
}

/** Draws the cliffs' shadow map. @param {THREE.WebGLRenderer} renderer @param {THREE.Object3D} cliffs */
export function bakeCliffShadows(renderer, cliffs) {
  const camera = new THREE.OrthographicCamera(-760, 760, 380, -280, 0, 2400);
  camera.position.set(-RADIUS, 0, 0).addScaledVector(SUN, 1200);
  camera.lookAt(-RADIUS, 0, 0);
  const scene = new THREE.Scene().add(cliffs.clone());
  scene.overrideMaterial = new THREE.MeshBasicMaterial({ colorWrite: false });
  const target = new THREE.WebGLRenderTarget(MAP_SIZE, MAP_SIZE, { depthTexture: cliffDepth });
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  renderer.setRenderTarget(null);
  cliffMatrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
}

/** Adds the lights and returns a function that centres the shadows on a point. @param {THREE.Scene} scene */
export function addLights(scene) {
  const sun = new THREE.DirectionalLight(0xffd08e, 4.8);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(MAP_SIZE);
  Object.assign(sun.shadow, { bias: -0.0003, normalBias: 0.06, radius: 1.5 });
  const [right, top] = [SHADOW_WIDTH / 2, SHADOW_HEIGHT / 2];
  Object.assign(sun.shadow.camera, { left: -right, right, bottom: -top, top, far: 400 });
  scene.add(sun, sun.target, new THREE.HemisphereLight(0xb0b2f5, 0xf0b090, 2.1));
  const toWorld = new THREE.Matrix4().lookAt(SUN, new THREE.Vector3(), sun.up);
  const toLight = toWorld.clone().invert();
  const texel = new THREE.Vector3(SHADOW_WIDTH, SHADOW_HEIGHT, 1).divideScalar(MAP_SIZE);
  return (/** @type {THREE.Vector3} */ centre) => {
    // Moving by whole texels keeps the edges of shadows still.
    sun.target.position.copy(centre).applyMatrix4(toLight).divide(texel).round().multiply(texel).applyMatrix4(toWorld);
    sun.position.copy(sun.target.position).addScaledVector(SUN, 200);
  };
}
