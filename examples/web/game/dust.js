// The dust trail: camera-facing sprites that grow, rise and fade.
import * as THREE from 'three';
import { SHADOW_GLSL, cliffUniforms } from './lighting.js';
import { NOISE_GLSL, random } from './noise.js';
import { groundHeight } from './route.js';

const COUNT = 200;
const LIFETIME = 2;
/** The metres travelled between two sprites. */
const SPACING = 0.45;

const material = new THREE.ShaderMaterial({
  uniforms: { time: { value: 0 }, ...cliffUniforms },
  transparent: true,
  depthWrite: false,
  vertexShader: `${SHADOW_GLSL}
    uniform float time;
    attribute vec4 origin; // xyz: position, w: start time
    attribute vec4 motion; // xyz: total drift, w: final radius
    varying vec2 corner, seed;
    varying float opacity, height, sunlight;
    void main() {
      float age = clamp((time - origin.w) / ${LIFETIME.toFixed(1)}, 0.0, 1.0);
      float growth = 1.0 - pow(1.0 - age, 3.0);
      vec3 offset = vec3(position.xy * (0.7 + motion.w * growth), 0) * mat3(viewMatrix);
      vec3 point = origin.xyz + motion.xyz * growth + offset * step(age, 0.999);
      vec4 viewPoint = viewMatrix * vec4(point, 1);
      corner = position.xy;
      seed = motion.xz * 17.0 + age;
      sunlight = cliffShadow(point + vec3(0, 1, 0));
      height = point.y - origin.y;
      opacity = smoothstep(0.0, 0.03, age) * pow(1.0 - age, 1.6) * smoothstep(2.0, 8.0, -viewPoint.z);
      gl_Position = projectionMatrix * viewPoint;
    }`,
  fragmentShader: `${NOISE_GLSL}
    varying vec2 corner, seed;
    varying float opacity, height, sunlight;
    void main() {
      float billow = 0.65 * noise(corner * 1.8 + seed) + 0.35 * noise(corner * 4.5 + seed);
      float cover = smoothstep(0.0, 0.6, 1.0 - length(corner) - 0.55 * billow);
      float light = clamp(0.75 + 0.5 * corner.y - 0.5 * billow + 0.1 * height, 0.0, 1.0);
      vec3 color = mix(vec3(0.5, 0.27, 0.19), vec3(1.3, 0.82, 0.52), light * (0.25 + 0.75 * sunlight));
      gl_FragColor = vec4(color, 0.5 * cover * opacity * smoothstep(0.0, 0.6, height));
      #include <tonemapping_fragment>
      #include <colorspace_fragment>
    }`,
});

export class Dust extends THREE.Mesh {
  #origins = new THREE.InstancedBufferAttribute(new Float32Array(COUNT * 4).fill(-LIFETIME), 4);
  #motions = new THREE.InstancedBufferAttribute(new Float32Array(COUNT * 4), 4);
  #next = 0;
  #travelled = 0;

  constructor() {
    const quad = new THREE.PlaneGeometry(2, 2);
    const geometry = new THREE.InstancedBufferGeometry();
    super(geometry, material);
    geometry.setIndex(quad.index).setAttribute('position', quad.attributes.position);
    geometry.setAttribute('origin', this.#origins).setAttribute('motion', this.#motions);
    geometry.instanceCount = COUNT;
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  /** Ages the dust and emits more. @param {THREE.Object3D} craft @param {number} speed @param {number} dt */
  update(craft, speed, dt) {
    const now = material.uniforms.time.value += dt;
    for (this.#travelled += speed * dt; this.#travelled >= SPACING; this.#travelled -= SPACING) {
      const side = this.#next % 2 ? 1 : -1;
      const behind = this.#travelled - SPACING;
      const { x, z } = craft.localToWorld(new THREE.Vector3(side * random(0.6, 1.2), 0, 0.8 + behind));
      const drift = new THREE.Vector3(side * random(0, 2.2), random(0.3, 2), -speed * random(0.1, 0.3))
        .applyAxisAngle(craft.up, craft.rotation.y);
      this.#origins.setXYZW(this.#next, x, groundHeight(x, z), z, now - behind / Math.max(speed, 1));
      this.#motions.setXYZW(this.#next, drift.x, drift.y, drift.z, random(1.2, 3) * (0.3 + speed / 36));
      this.#next = (this.#next + 1) % COUNT;
    }
    this.#origins.needsUpdate = this.#motions.needsUpdate = true;
  }
}
