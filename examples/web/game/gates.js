// The glowing gates that the player passes through.
import * as THREE from 'three';
import { times } from './geometry.js';
import { glowMaterial } from './glow.js';
import { outdoor } from './lighting.js';
import { LAP_LENGTH, groundPoint, headingAt } from './route.js';

const COUNT = 40;
const FIRST_DISTANCE = 52;
const RING_RADIUS = 7.5;
const RING_HEIGHT = 3.6;

const frame = outdoor(new THREE.MeshLambertMaterial({ color: 0x4a6478, flatShading: true }));
const armour = outdoor(new THREE.MeshLambertMaterial({ color: 0xf0e2cc, flatShading: true }));
const lamp = outdoor(new THREE.MeshLambertMaterial({ color: 0, emissive: 0x70ffff, emissiveIntensity: 2.5 }));

/** Returns a gate: a lit ring in an armoured frame on two feet. @param {number} distance */
function createGate(distance) {
  const ring = new THREE.Group().add(
    new THREE.Mesh(new THREE.TorusGeometry(RING_RADIUS + 0.55, 0.4, 4, 36), frame),
    new THREE.Mesh(new THREE.TorusGeometry(RING_RADIUS, 0.15, 5, 48), lamp),
    ...times(5, (i) => new THREE.Mesh(
      new THREE.TorusGeometry(RING_RADIUS + 0.9, 0.6, 4, 4, 0.5).rotateZ(i * Math.PI / 4 - 0.25), armour)),
    ...[-1, 1].map((side) => new THREE.Mesh(
      new THREE.CylinderGeometry(0.7, 1.7, 4.4, 4).rotateZ(side * 0.12).translate(side * 8.6, -2.6, 0), frame)),
  );
  ring.traverse((part) => { part.castShadow = true; });
  const glow = glowMaterial(0x28e6ff, '0.7 * pow(facing, 5.0)');
  ring.add(new THREE.Mesh(new THREE.TorusGeometry(RING_RADIUS - 0.1, 0.75, 10, 48), glow));
  ring.position.copy(groundPoint(distance)).y += RING_HEIGHT;
  ring.rotation.y = headingAt(distance);
  return { ring, glow };
}

export class Gates extends THREE.Group {
  passed = 0;
  #gates = times(COUNT, (i) => ({ ...createGate(FIRST_DISTANCE + i * LAP_LENGTH / COUNT), ahead: false }));

  constructor() {
    super();
    this.add(...this.#gates.map((gate) => gate.ring));
  }

  /** Counts and flashes each gate that the player crosses. @param {THREE.Vector3} player @param {number} dt */
  update(player, dt) {
    for (const gate of this.#gates) {
      const local = gate.ring.worldToLocal(player.clone());
      const { strength } = gate.glow.uniforms;
      strength.value = THREE.MathUtils.damp(strength.value, 1, 2.5, dt);
      if (gate.ahead && local.z <= 0 && local.length() < RING_RADIUS) {
        this.passed++;
        strength.value = 2.6;
      }
      gate.ahead = local.z > 0;
    }
  }
}
