// The sand, the mesas and the rock arches. Their shapes are the same in every run.
import * as THREE from 'three';
import { gridGeometry, times } from './geometry.js';
import { outdoor } from './lighting.js';
import { hash, noise } from './noise.js';
import { LAP_LENGTH, groundHeight, groundPoint, headingAt, toRoute } from './route.js';

const SECTORS = 20;

const sand = outdoor(new THREE.MeshLambertMaterial({ color: 0xe8b478 }), `
  float patches = noise(point.xz * 0.06), detail = noise(point.xz * 0.45);
  float bed = 1.0 - smoothstep(5.5, 8.0, abs(vUv.x) + 4.0 * patches + 1.2 * detail - 3.0);
  diffuseColor.rgb *= mix(mix(vec3(0.92, 0.72, 0.62), vec3(1.04), patches), vec3(1.02, 1.14, 1.35), bed);
  float track = noise(vec2(vUv.x * 1.8 + patches * 2.0, vUv.y * 0.03));
  diffuseColor.rgb *= 1.0 - 0.16 * bed * smoothstep(0.45, 0.8, track);
  float phase = dot(point.xz, vec2(4.6, 6.2)) + 7.0 * detail + 30.0 * patches;
  float ripple = sin(phase + 0.6 * sin(phase)) * (1.0 - smoothstep(0.4, 2.2, fwidth(phase)));
  diffuseColor.rgb *= 1.0 + ripple * 0.06 * (1.0 - 0.7 * bed);
  float grit = noise(point.xz * 13.0 + point.zx * vec2(5.0, -5.0)) - 0.5;
  diffuseColor.rgb *= 1.0 + 0.16 * grit * (1.0 - smoothstep(0.1, 1.2, fwidth(phase)));
  vec3 tilt = SUN * (0.08 + ripple * (0.02 + 0.08 * patches) * (1.0 - 0.75 * bed));
  normal = normalize(normal + mat3(viewMatrix) * tilt);`);
sand.defines = { USE_UV: '' };

const rock = outdoor(new THREE.MeshLambertMaterial({ flatShading: true }), `
  float level = point.y + 2.5 * noise(point.xz * 0.025);
  float band = noise(vec2(level * 0.21, 3.0)), seam = noise(vec2(level * 1.1, 8.0));
  vec3 stone = mix(vec3(0.40, 0.11, 0.06), vec3(0.60, 0.22, 0.09), smoothstep(0.28, 0.36, band));
  stone = mix(stone, vec3(0.78, 0.46, 0.26), smoothstep(0.68, 0.73, band));
  stone *= 0.94 + 0.2 * (smoothstep(0.35, 0.55, seam) - 0.5) * (1.0 - smoothstep(0.3, 1.0, fwidth(level)));
  vec3 facet = normal * mat3(viewMatrix);
  stone *= 1.0 + 0.16 * sin(facet.x * 5.0 + facet.z * 3.0); // Keeps facets distinct in shade.
  diffuseColor.rgb = mix(stone, vec3(0.70, 0.31, 0.12), 0.8 * smoothstep(0.6, 0.92, facet.y));`);

/** Returns the ground in sectors, with the finest cells near the route. Its uv holds route coordinates. */
export function createGround() {
  const offsets = times(67, (i) => 28 * Math.sinh((i - 31) / 8.5) * (1 + Math.max(0, i - 61) * 0.5));
  return new THREE.Group().add(...times(SECTORS, (sector) => {
    const distances = times(41, (i) => (sector + i / 40) * LAP_LENGTH / SECTORS);
    const rows = distances.map((distance) => offsets.map((offset) => groundPoint(distance, offset)));
    const normals = rows.flat().flatMap(({ x, y, z }) =>
      new THREE.Vector3(y - groundHeight(x + 1, z), 1, y - groundHeight(x, z + 1)).normalize().toArray());
    const uvs = distances.flatMap((distance) => offsets.flatMap((offset) => [offset, distance]));
    const mesh = new THREE.Mesh(gridGeometry(rows), sand);
    mesh.geometry.setAttribute('normal', new THREE.Float32BufferAttribute(normals, 3));
    mesh.geometry.setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2));
    mesh.receiveShadow = true;
    mesh.renderOrder = 1; // After the cliffs, so that hidden sand is not shaded.
    return mesh;
  }));
}

/** A mesa's profile as fractions of its radius and height: scree, two cliffs with a ledge, and the cap. */
const PROFILE = [
  [1.55, -0.06], [1.24, 0.12], [1.02, 0.3], [0.97, 0.44], [0.98, 0.58], [0.87, 0.62], [0.84, 0.76], [0.81, 0.89],
  [0.85, 0.91], [0.83, 0.98], [0.66, 1], [0, 1.02],
];

/**
 * Returns a mesa.
 * @param {THREE.Vector3} centre @param {number} radius @param {number} height @param {number} seed
 */
function createMesa(centre, radius, height, seed) {
  const sides = Math.round(Math.min(14 + radius * 0.8, 52));
  const rows = PROFILE.map(([width, level], row) => times(sides + 1, (index) => {
    const side = index % sides;
    const angle = 2 * Math.PI * (side + 0.6 * hash(side, seed)) / sides;
    const [x, z] = [Math.cos(angle), -Math.sin(angle)];
    const tier = row > 4 ? 1 : 0;
    const outline = 0.68 + 0.5 * noise(x * 1.5 + seed * 5, z * 1.5) + 0.15 * hash(side, seed + 99 + tier);
    const reach = radius * width * (outline + 0.04 * hash(side + row * 60, seed));
    const rise = (row < 3 ? 0.1 : 0.05) * (noise(x * 3 + row, z * 3 + seed) - 0.5) * Math.min(width, 1);
    const taper = 0.84 + 0.32 * noise(x * width + seed, z * width);
    return new THREE.Vector3(centre.x + x * reach, height * (level + rise) * taper, centre.z + z * reach);
  }));
  return new THREE.Mesh(gridGeometry(rows), rock);
}

/** Returns a rock arch across the route. @param {number} distance */
function createArch(distance) {
  const rows = times(27, (row) => times(10, (side) => {
    const [along, around] = [Math.PI * (row - 1) / 24, 2 * Math.PI * (side % 9) / 9];
    const size = (3 + 7 * Math.abs(Math.cos(along)) ** 3) * (0.7 + 0.4 * noise(row / 3, side % 9))
      + 0.9 * hash(row, side % 9);
    const out = size * Math.cos(around);
    const y = 31 * Math.sin(along) * (1.25 - 0.25 * Math.sin(along)) + out * Math.sin(along);
    return new THREE.Vector3((34 + out) * Math.cos(along), y, -1.4 * size * Math.sin(around));
  }));
  const arch = new THREE.Mesh(gridGeometry(rows), rock);
  arch.position.copy(groundPoint(distance));
  arch.rotation.y = headingAt(distance);
  return arch;
}

/** Returns the canyon's walls and arches, and the mesas behind them. */
export function createCliffs() {
  const cliffs = new THREE.Group().add(...[245, 1100, 2100].map(createArch));
  const layers = [
    { count: 46, gap: 24, spread: 22, radius: 6, height: 20 },
    { count: 76, gap: 34, spread: 34, radius: 32, height: 40 },
    { count: 44, gap: 130, spread: 200, radius: 55, height: 78 },
    { count: 40, gap: 480, spread: 900, radius: 130, height: 130 },
  ];
  layers.forEach((layer, layerIndex) => {
    for (let i = 0; i < layer.count; i++) {
      const seed = layerIndex * 100 + i;
      const radius = layer.radius * (0.55 + 0.9 * hash(seed, 1));
      const side = i % 2 || layer.gap > 400 ? 1 : -1;
      const offset = side * (layer.gap + radius * 1.5 + layer.spread * hash(seed, 2));
      const centre = groundPoint((i + 0.8 * hash(seed, 3)) * LAP_LENGTH / layer.count, offset);
      if (Math.abs(toRoute(centre.x, centre.z).offset) < radius * 2 + 14) continue;
      cliffs.add(createMesa(centre, radius, layer.height * (0.65 + 0.75 * hash(seed, 4)), seed));
    }
  });
  return cliffs;
}
