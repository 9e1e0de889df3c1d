// Seeds Math.random and crypto.
/* global start, run, hashOf */
/* exported whileDrawing, randomCalls */

/** Returns a generator of numbers from 0 to 1, by Doty-Humphrey's SFC32. @param {number[]} key */
function generator(key) {
  let [a, b, c] = [1, 2, 3].map((word) => hashOf([word, ...key]));
  let counter = 1;
  return () => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
}

// Each worker has its own name, and so its own numbers.
const streamKey = [start.seed, ...new TextEncoder().encode(self.name)];
const gameRandom = generator([0, ...streamKey]);
const cryptoRandom = generator([1, ...streamKey]);

/** @type {(() => number) | null} */
let drawingRandom = null;
let randomCalls = 0;

Math.random = () => {
  if (drawingRandom) {
    return drawingRandom();
  }
  randomCalls++;
  return gameRandom();
};

/**
 * Runs drawing code on a separate stream. An engine makes random ids for what comes into view, and the film's camera
 * would otherwise change the game's next numbers.
 *
 * @template T
 * @param {() => T} draw
 */
function whileDrawing(draw) {
  const outer = drawingRandom;
  drawingRandom ??= generator([2, run.tick, ...streamKey]);
  try {
    return draw();
  } finally {
    drawingRandom = outer;
  }
}

function randomByte() {
  return Math.floor((drawingRandom ?? cryptoRandom)() * 256);
}

crypto.getRandomValues = (array) => {
  if (array) {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(randomByte));
  }
  return array;
};

Reflect.set(crypto, 'randomUUID', () => 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(
  /[xy]/g, (place) => (place === 'x' ? randomByte() % 16 : 8 + (randomByte() % 4)).toString(16)));
