// The hover racer's model. Its nose points along -Z.
import * as THREE from 'three';
import { gridGeometry, times } from './geometry.js';
import { glowMaterial } from './glow.js';
import { outdoor } from './lighting.js';

/** Returns a glossy paint. @param {number} color */
const paint = (color) => outdoor(new THREE.MeshPhongMaterial({ color, specular: 0x383838, shininess: 50 }),
  'totalEmissiveRadiance += diffuseColor.rgb * vec3(0.13, 0.11, 0.06);');
const [cream, teal, red, metal] = [0xf5ecd8, 0x0f8f9c, 0xe23c22, 0x434a58].map(paint);
const glass = outdoor(new THREE.MeshPhongMaterial({ color: 0x081824, specular: 0xffffff, shininess: 140 }), `
  vec3 reflected = reflect(normalize(-vViewPosition), normal) * mat3(viewMatrix);
  totalEmissiveRadiance += skyColor(reflected) * (0.14 + pow(1.0 - abs(dot(normal, normalize(vViewPosition))), 2.0));`);
const lamp = new THREE.MeshBasicMaterial({ color: new THREE.Color(2, 5, 6) });
const halo = glowMaterial(0x28d0ff, '0.95 * pow(facing, 6.0)');
halo.side = THREE.FrontSide;

/**
 * Returns a body through cross sections, listed from front to back.
 * @param {number[][]} sections Each holds z, half width, half height and the centre's y.
 */
function loft(sections, sides = 12) {
  return gridGeometry(sections.map(([z, width, height, y = 0]) => times(sides + 1, (side) => {
    const angle = 2 * Math.PI * side / sides;
    return new THREE.Vector3(width * Math.sin(angle), y - height * Math.cos(angle), z);
  })));
}

/** Returns a round body. @param {number[][]} sections Each holds z and a radius. */
const tube = (sections) => loft(sections.map(([z, radius]) => [z, radius, radius]), 16);

/** Returns a bevelled horizontal plate. @param {number[][]} outline Each corner holds x and z. */
function plate(outline, depth = 0.03) {
  const shape = new THREE.Shape(outline.map(([x, z]) => new THREE.Vector2(x, z)));
  return new THREE.ExtrudeGeometry(shape, { depth, bevelSize: 0.03, bevelThickness: 0.02, bevelSegments: 1 })
    .translate(0, 0, -depth / 2).rotateX(Math.PI / 2);
}

/** Returns a group of meshes. @param {[THREE.BufferGeometry, THREE.Material][]} parts */
function assemble(parts) {
  return new THREE.Group().add(...parts.map(([geometry, material]) =>
    Object.assign(new THREE.Mesh(geometry, material), { castShadow: true })));
}

/** Returns the right wing, engine and fin. */
function createWing() {
  const engine = assemble([
    [tube([[-0.8, 0.23], [-0.84, 0.27], [-0.7, 0.32], [-0.5, 0.34]]), red],
    [tube([[-0.5, 0.34], [0, 0.36], [0.3, 0.35]]), cream],
    [tube([[0.3, 0.35], [0.6, 0.33], [0.8, 0.29]]), teal],
    [tube([[-0.95, 0], [-0.72, 0.1], [-0.7, 0.26], [0.8, 0.27], [0.82, 0.23], [1.08, 0.27], [1, 0.2]]), metal],
    [tube([[1.01, 0.21], [1.1, 0]]), lamp],
    [plate([[0, -0.2], [0.55, -0.05], [0.6, 0.4], [0, 0.6]]).rotateZ(-0.3).translate(0.3, 0, 0), teal],
    [plate([[0, -0.25], [0.2, 0.3], [0.2, 0.65], [0, 0.5]]).rotateZ(0.9).translate(0.88, -0.18, 0), red],
  ]);
  const glow = new THREE.Mesh(new THREE.SphereGeometry(0.46, 20, 14).translate(0, 0, 1.2), halo);
  glow.renderOrder = 4;
  engine.add(glow).position.set(1.05, 0.02, 0.8);
  return assemble([
    [plate([[0.3, -0.9], [1, 0.35], [1, 1.3], [0.3, 1.1]], 0.08), teal],
    [plate([[0.15, -1.65], [0.8, -1.2], [0.82, -1], [0.25, -1.15]]).rotateZ(-0.15).translate(0, -0.05, 0), red],
    [plate([[0, 0.7], [0.6, 1.5], [0.6, 1.9], [0, 1.6]]).rotateZ(1.1).translate(0.2, 0.2, 0), cream],
    [plate([[0.63, 1.54], [0.85, 1.84], [0.85, 2.02], [0.63, 1.91]]).rotateZ(1.1).translate(0.2, 0.2, 0), red],
    [new THREE.BoxGeometry(0.12, 0.04, 0.2).rotateY(0.25).translate(0.22, 0, -1.55), lamp],
    ...times(4, (i) => /** @type {[THREE.BufferGeometry, THREE.Material]} */ (
      [new THREE.BoxGeometry(0.2, 0.04, 0.06).translate(0.62, 0.06, 0.45 + i * 0.14), metal])),
  ]).add(engine);
}

export class Craft extends THREE.Group {
  name = 'Player';
  #glow = glowMaterial(0x20c8ff, 'pow(clamp(vUv.y, 0.0, 1.0), 1.6) * (0.12 + facing)');
  #flames = [-1.05, 1.05].map((x) => {
    const flame = new THREE.Mesh(new THREE.CylinderGeometry(0.24, 0.05, 1, 16, 1, true)
      .translate(0, -0.5, 0).rotateX(-Math.PI / 2), this.#glow);
    flame.position.set(x, 0.02, 1.85);
    flame.renderOrder = 3;
    return flame;
  });

  constructor() {
    super();
    const hull = [[-2.1, 0.1, 0.04, -0.1], [-1.6, 0.28, 0.14, -0.05], [-0.8, 0.46, 0.26, 0], [0.1, 0.56, 0.33, 0.02],
      [1, 0.5, 0.32, 0.04], [1.6, 0.32, 0.2, 0.06]];
    const left = createWing();
    left.scale.x = -1;
    this.rotation.order = 'YXZ';
    this.add(createWing(), left, ...this.#flames, assemble([
      [loft([[-2.2, 0, 0, -0.11], ...hull, [1.62, 0, 0, 0.06]]), cream],
      [loft(hull.map(([z, width, height, y]) => [z, width * 0.42, height * 0.5, y + height * 0.5 + 0.02])), red],
      [loft(hull.map(([z, width, height, y]) => [z, width * 0.96, height * 0.7, y - height * 0.45])), metal],
      [loft([[-0.95, 0, 0, 0.22], [-0.65, 0.2, 0.16, 0.24], [-0.25, 0.3, 0.29, 0.27], [0.1, 0.32, 0.32, 0.28],
        [0.4, 0.29, 0.3, 0.28]], 16), glass],
      [loft([[0.3, 0, 0, 0.28], [0.32, 0.33, 0.34, 0.28], [0.8, 0.24, 0.25, 0.28], [1.6, 0, 0, 0.24]]), teal],
      [new THREE.BoxGeometry(0.4, 0.06, 0.06).translate(0, 0.08, 1.62), lamp],
    ]));
  }

  /** Sizes the engine flames. @param {number} power 0 at idle, 1 at full thrust and up to 3 in a boost. */
  setPower(power) {
    this.#glow.uniforms.strength.value = 0.8 + 0.12 * power;
    const width = 0.9 + 0.15 * power;
    for (const flame of this.#flames) flame.scale.set(width, width, (0.6 + 1.1 * power) * (1 + 0.12 * Math.random()));
  }
}
