// Repeatable value noise, for scripts and for shaders.
import { MathUtils } from 'three';

/** Returns a fixed number in [0, 1) for two integers. @param {number} x @param {number} y */
export function hash(x, y) {
  let bits = Math.imul(x + 71, 0x2c1b3c6d) ^ Math.imul(y + 37, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x5bd1e995);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Returns smooth noise in [0, 1). @param {number} x @param {number} y */
export function noise(x, y) {
  const [i, j] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [MathUtils.smoothstep(x - i, 0, 1), MathUtils.smoothstep(y - j, 0, 1)];
  const { lerp } = MathUtils;
  return lerp(lerp(hash(i, j), hash(i + 1, j), u), lerp(hash(i, j + 1), hash(i + 1, j + 1), u), v);
}

/** Returns a random number in a range. @param {number} low @param {number} high */
export const random = (low, high) => low + Math.random() * (high - low);

export const NOISE_GLSL = `
  float noise(vec2 p) {
    vec4 corners = mod(floor(p).xyxy + vec4(0, 0, 1, 1), 173.0);
    vec4 h = fract(corners.xzxz * 0.3719 + corners.yyww * 0.7243 + 0.13);
    h = fract((h + 3.1) * (corners.xzxz * 1.37 + corners.yyww * 0.61 + 41.0) * h);
    vec2 f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(h.x, h.y, f.x), mix(h.z, h.w, f.x), f.y);
  }`;
