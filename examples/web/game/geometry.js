// Helpers that build meshes from grids of points.
import * as THREE from 'three';

/**
 * Returns a surface through rows of points. Seen from its front, columns run right and rows run up.
 * @param {THREE.Vector3[][]} rows
 */
export function gridGeometry(rows) {
  const width = rows[0].length;
  const indices = [];
  for (let row = 0; row < rows.length - 1; row++) {
    for (let i = row * width; i < (row + 1) * width - 1; i++) {
      indices.push(i, i + 1, i + width, i + 1, i + width + 1, i + width);
    }
  }
  const geometry = new THREE.BufferGeometry().setFromPoints(rows.flat()).setIndex(indices);
  geometry.computeVertexNormals();
  return geometry;
}

/**
 * Returns the values of a function at 0, 1 ... count - 1.
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
