// The fixed circuit and the ground's height. A place is a distance along the circuit and an offset to its right.
import { MathUtils, Vector3 } from 'three';
import { noise } from './noise.js';

export const RADIUS = 480;
export const LAP_LENGTH = 2 * Math.PI * RADIUS;
/** The half width in metres of the strip that is free of obstacles. */
export const HALF_WIDTH = 10;

/** Returns the radius of the centre line. @param {number} angle */
const radiusAt = (angle) => RADIUS + 11 * (Math.cos(angle * 15) - 1) + 9 * (1 - Math.cos(angle * 7));

/** Returns the route coordinates of a world position. @param {number} x @param {number} z */
export function toRoute(x, z) {
  const angle = Math.atan2(-z, x + RADIUS);
  return { distance: angle * RADIUS, offset: Math.hypot(x + RADIUS, z) - radiusAt(angle) };
}

/** Returns the ground's height: a shallow river bed between dunes. @param {number} x @param {number} z */
export function groundHeight(x, z) {
  const side = Math.abs(toRoute(x, z).offset);
  const phase = x * 0.05 + z * 0.045 + 4 * noise(x / 70, z / 70);
  const dune = 1 - Math.sqrt(Math.sin(phase) ** 2 + 0.015);
  const size = MathUtils.smoothstep(side, 7, 48) * (1 - MathUtils.smoothstep(side, 200, 420));
  return 1.6 * noise(x / 45, z / 45) - 0.8 + size * (1 + dune * (2 + 6 * noise(x / 55 + 9, z / 55)));
}

/** Returns the point on the ground at route coordinates. @param {number} distance @param {number} offset */
export function groundPoint(distance, offset = 0) {
  const angle = distance / RADIUS;
  const radius = Math.max(0, radiusAt(angle) + offset);
  const x = radius * Math.cos(angle) - RADIUS;
  const z = -radius * Math.sin(angle);
  return new Vector3(x, groundHeight(x, z), z);
}

/** Returns the rotation about y that points -Z along the route. @param {number} distance */
export function headingAt(distance) {
  const step = groundPoint(distance + 1).sub(groundPoint(distance - 1));
  return Math.atan2(-step.x, -step.z);
}
