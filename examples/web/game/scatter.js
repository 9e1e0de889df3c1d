// Rocks and plants, scattered in clusters beside the route.
import * as THREE from 'three';
import { gridGeometry, times } from './geometry.js';
import { outdoor } from './lighting.js';
import { noise, random } from './noise.js';
import { HALF_WIDTH, LAP_LENGTH, groundPoint } from './route.js';

const SECTORS = 24;
const CLUSTERS_PER_SECTOR = 26;

/** Returns an angular rock with a flat top. @param {number} detail */
function rockGeometry(detail) {
  const geometry = detail ? new THREE.DodecahedronGeometry() : new THREE.IcosahedronGeometry();
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const point = new THREE.Vector3().fromBufferAttribute(position, i);
    point.multiplyScalar(0.6 + 0.8 * noise(point.x * 3 + point.y, point.z * 3 - point.y));
    position.setXYZ(i, point.x * 1.25, Math.min(point.y, 0.55 + 0.2 * point.x) + 0.15, point.z);
  }
  return geometry;
}

/**
 * Returns a ribbed cactus stem that bends out and up.
 * @param {number} reach @param {number} base @param {number} top
 */
function stemGeometry(reach, base, top) {
  const radius = reach ? 0.17 : 0.25;
  const rings = [[0, base, 0.8, 1.5], [0.7, base + 0.08, 1, 1], [1, base + 0.5, 1, 0.2], [1, top - 0.25, 1.1, 0],
    [1, top - 0.07, 0.75, 0], [1, top, 0, 0]];
  return gridGeometry(rings.map(([out, y, width, bend]) => times(11, (side) => {
    const size = radius * width * (side % 2 ? 0.78 : 1);
    return new THREE.Vector3(size, 0, 0).applyEuler(new THREE.Euler(0, side * Math.PI / 5, -bend * Math.sign(reach),
      'ZYX')).add(new THREE.Vector3(out * reach, y, 0));
  })));
}

/** Returns a rosette of pointed leaves. @param {number} count @param {number} width */
function tuftGeometry(count, width) {
  const geometry = new THREE.BufferGeometry().setFromPoints(times(count, (leaf) => {
    const lean = 0.15 + 1.05 * leaf / count;
    const length = random(0.7, 1.1);
    const turn = new THREE.Euler(lean, leaf * 2.4, 0, 'YXZ');
    return [[0, -0.2, 0], [width, 0.35, -0.04], [-width, 0.35, -0.04], [-width, 0.35, -0.04], [width, 0.35, -0.04],
      [0, 1, 0.08]].map((point) => new THREE.Vector3(...point).multiplyScalar(length).applyEuler(turn));
  }).flat());
  geometry.computeVertexNormals();
  return geometry;
}

/** Returns the rocks and plants, instanced by sector so that distant and unseen ones are culled. */
export function createScatter() {
  const solid = outdoor(new THREE.MeshLambertMaterial({ flatShading: true }));
  const leaf = outdoor(new THREE.MeshLambertMaterial({ side: THREE.DoubleSide, emissive: 0x2a2008 }));
  const cactus = [stemGeometry(0, -0.5, 4.2), stemGeometry(0.8, 1.4, 3.3), stemGeometry(-0.7, 2, 3.6)];
  const kinds = [
    { parts: [rockGeometry(1)], material: solid, color: 0xb47c60, count: 34, size: [0.6, 3], spread: 3 },
    { parts: [rockGeometry(0)], material: solid, color: 0xb88a6a, count: 130, size: [0.12, 0.6], spread: 6 },
    { parts: cactus, material: solid, color: 0x749a68, count: 12, size: [0.7, 1.5], spread: 6 },
    { parts: [tuftGeometry(16, 0.12)], material: leaf, color: 0x5f8f78, count: 30, size: [0.7, 1.5], spread: 5 },
    { parts: [tuftGeometry(22, 0.03)], material: leaf, color: 0xc4a554, count: 80, size: [0.5, 1.2], spread: 6 },
  ];
  const group = new THREE.Group();
  for (let sector = 0; sector < SECTORS; sector++) {
    const clusters = times(CLUSTERS_PER_SECTOR, (i) => ({
      distance: (sector + Math.random()) * LAP_LENGTH / SECTORS, side: i % 2 ? 1 : -1, gap: 55 * Math.random() ** 2.2,
    }));
    for (const { parts, material, color, count, size, spread } of kinds) {
      const meshes = parts.map((part) => new THREE.InstancedMesh(part, material, count));
      for (let i = 0; i < count; i++) {
        const { distance, side, gap } = clusters[Math.floor(random(0, clusters.length))];
        const scale = size[0] + (size[1] - size[0]) * Math.random() ** 2;
        const offset = side * (HALF_WIDTH + scale * 1.8 + gap + random(0, spread));
        const matrix = new THREE.Matrix4()
          .makeRotationFromEuler(new THREE.Euler(random(-0.08, 0.08), random(0, 7), random(-0.08, 0.08)))
          .scale(new THREE.Vector3(scale, scale * random(0.8, 1.25), scale))
          .setPosition(groundPoint(distance + random(-spread, spread), offset));
        const tint = new THREE.Color(color).offsetHSL(random(-0.01, 0.015), 0, random(-0.04, 0.04));
        for (const mesh of meshes) {
          mesh.setMatrixAt(i, matrix);
          mesh.setColorAt(i, tint);
          mesh.castShadow = mesh.receiveShadow = true;
        }
      }
      const detail = new THREE.LOD();
      detail.position.copy(groundPoint((sector + 0.5) * LAP_LENGTH / SECTORS));
      const near = new THREE.Group().add(...meshes);
      near.position.sub(detail.position);
      group.add(detail.addLevel(near).addLevel(new THREE.Group(), size[1] > 1.2 ? 480 : 260));
    }
  }
  return group;
}
