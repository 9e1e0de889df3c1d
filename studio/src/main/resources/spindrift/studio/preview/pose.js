// A pose is a camera as a key states it: x, y, z, yaw, pitch, roll and lens.
/** @import { Pose } from './types.js' */

const SENSOR_WIDTH_MM = 36;
const RADIANS = Math.PI / 180;
const [WIDEST_MM, LONGEST_MM] = [4, 2000];
const HIGHEST_M = 10000;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
/** @type {(value: number, decimals: number) => number} */
const round = (value, decimals) => Number(value.toFixed(decimals));
/** @param {number} degrees */
const signed = degrees => degrees - 360 * Math.round(degrees / 360);

/**
 * Returns the numbers that are both drawn and copied, so that a pasted key gives exactly the image that was seen.
 * @param {Pose} pose
 */
function rounded(pose) {
  const decimals = pose.lens > 200 ? 3 : 2;
  return {
    x: round(pose.x, 2), y: round(pose.y, 2), z: round(pose.z, 2),
    yaw: round((round(pose.yaw, decimals) % 360 + 360) % 360, decimals),
    pitch: round(pose.pitch, decimals), roll: round(signed(pose.roll), 2), lens: round(pose.lens, 1),
  };
}

/** @type {(time: string, pose: Pose) => string} */
export function keyLine(time, pose) {
  const { x, y, z, yaw, pitch, roll, lens } = rounded(pose);
  return `key ${time}, at: [${x}, ${y}, ${z}], yaw: ${yaw}, pitch: ${pitch}, roll: ${roll}, lens: ${lens}.mm`;
}

/** @type {(one: Pose, other: Pose) => boolean} */
export const isAt = (one, other) => one.x === other.x && one.y === other.y && one.z === other.z;

/** @param {Pose} pose */
export const asQuery = pose => Object.values(rounded(pose)).join(',');

/** @param {Pose} pose */
export const viewDeg = pose => 2 * Math.atan(SENSOR_WIDTH_MM / 2 / pose.lens) / RADIANS;

/**
 * Returns the length of a step, which looks alike from any height.
 * @param {Pose} pose
 */
export const strideM = pose => clamp(Math.abs(pose.y) / 10, 0.25, 200);

/**
 * Moves a pose by metres, level with the sea.
 * @type {(pose: Pose, right: number, up: number, ahead: number) => Pose}
 */
export function moved(pose, right, up, ahead) {
  const [sine, cosine] = [Math.sin(pose.yaw * RADIANS), Math.cos(pose.yaw * RADIANS)];
  return {
    ...pose,
    x: pose.x + right * cosine + ahead * sine,
    y: clamp(pose.y + up, -HIGHEST_M, HIGHEST_M),
    z: pose.z + right * sine - ahead * cosine,
  };
}

/** @type {(pose: Pose, yaw: number, pitch: number, roll: number) => Pose} */
export const turned = (pose, yaw, pitch, roll) =>
  ({ ...pose, yaw: pose.yaw + yaw, pitch: clamp(pose.pitch + pitch, -90, 90), roll: pose.roll + roll });

/** @type {(pose: Pose, factor: number) => Pose} */
export const zoomed = (pose, factor) => ({ ...pose, lens: clamp(pose.lens * factor, WIDEST_MM, LONGEST_MM) });

/**
 * Returns the CSS transform that makes one pose's image approximate another's, until that has been rendered.
 * @type {(shown: Pose, wanted: Pose, widthPx: number) => string}
 */
export function approximateTransform(shown, wanted, widthPx) {
  const focalPx = widthPx * wanted.lens / SENSOR_WIDTH_MM;
  /** @param {number} degrees */
  const shift = degrees => focalPx * Math.tan(clamp(degrees, -60, 60) * RADIANS);
  const across = shift(signed(shown.yaw - wanted.yaw) * Math.cos(wanted.pitch * RADIANS));
  return `rotate(${-wanted.roll}deg) translate(${across}px, ${shift(wanted.pitch - shown.pitch)}px)`
    + ` rotate(${shown.roll}deg) scale(${wanted.lens / shown.lens})`;
}
