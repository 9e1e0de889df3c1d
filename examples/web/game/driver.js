// The craft's handling: thrust, boost, assisted steering and hover.
import { MathUtils } from 'three';
import { HALF_WIDTH, groundHeight, groundPoint, toRoute } from './route.js';

const CRUISE_SPEED = 28;
const BOOST_SPEED = 46;
const BOOST_SECONDS = 2;
const HOVER_HEIGHT = 1.15;
const LOOK_AHEAD = 20;
const MAX_OFFSET = HALF_WIDTH - 5;
const { clamp, damp } = MathUtils;

export class Driver {
  speed = 0;
  #power = 0;
  #boostLeft = 0;
  #turnRate = 0;
  #time = 0;

  /** @param {import('./craft.js').Craft} craft */
  constructor(craft) {
    this.craft = craft;
  }

  boost() {
    this.#boostLeft = BOOST_SECONDS;
  }

  /** Moves the craft. @param {boolean} thrust @param {number} steer 1 is left, -1 right. @param {number} dt */
  update(thrust, steer, dt) {
    const { position, rotation } = this.craft;
    const boosting = this.#boostLeft > 0;
    this.#boostLeft -= dt;
    this.#time += dt;
    this.speed = damp(this.speed, boosting ? BOOST_SPEED : Number(thrust) * CRUISE_SPEED, boosting ? 2.5 : 1.3, dt);
    this.#power = damp(this.#power, boosting ? 3 : Number(thrust), 8, dt);
    this.craft.setPower(this.#power);

    // The craft aims at a point ahead on the route, and steering moves that point sideways.
    const target = groundPoint(toRoute(position.x, position.z).distance + LOOK_AHEAD, -steer * MAX_OFFSET);
    const error = Math.atan2(position.x - target.x, position.z - target.z) - rotation.y;
    this.#turnRate = damp(this.#turnRate, 2.4 * Math.sin(error) * this.speed / LOOK_AHEAD, 9, dt);
    rotation.y += this.#turnRate * dt;
    const [forwardX, forwardZ] = [-Math.sin(rotation.y), -Math.cos(rotation.y)];
    position.x += forwardX * this.speed * dt;
    position.z += forwardZ * this.speed * dt;

    const ground = groundHeight(position.x, position.z);
    const slope = (groundHeight(position.x + forwardX * 4, position.z + forwardZ * 4) - ground) / 4;
    position.y = ground + HOVER_HEIGHT + 0.06 * Math.sin(this.#time * 3.1);
    rotation.x = damp(rotation.x, slope + 0.02 * this.#power, 6, dt);
    rotation.z = damp(rotation.z, clamp(this.#turnRate * 1.1, -0.42, 0.42), 5, dt);
  }
}
