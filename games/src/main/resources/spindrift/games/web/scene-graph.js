// The camera maths and the naming of objects that all engines share. Matrices are 16 numbers, column by column.
/* global hashOf */
/* exported SceneGraph, poseOfMatrix, worldMatrixOf, viewMatrixOf, projectionOf, fovYOf, override */

/** @param {Triple} a @param {Triple} b @returns {Triple} */
function cross(a, b) {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** @param {Triple} vector @param {number} factor @returns {Triple} */
function scaled([x, y, z], factor) {
  return [x * factor, y * factor, z * factor];
}

/** @param {ArrayLike<number>} matrix @param {number} forwardZ the sign of the local z that points ahead */
function poseOfMatrix(matrix, forwardZ) {
  /** @type {(index: number) => Triple} */
  const column = (index) => [matrix[4 * index], matrix[4 * index + 1], matrix[4 * index + 2]];
  return { position: column(3), forward: scaled(column(2), forwardZ), up: column(1) };
}

/** Returns a camera's local x, y and z. @param {Pose} camera @param {number} forwardZ */
function axesOf({ forward, up }, forwardZ) {
  const z = scaled(forward, forwardZ);
  return [cross(up, z), up, z];
}

/** @param {Pose} camera @param {number} forwardZ */
function worldMatrixOf(camera, forwardZ) {
  return [...axesOf(camera, forwardZ).flatMap((axis) => [...axis, 0]), ...camera.position, 1];
}

/** @param {Pose} camera @param {number} forwardZ */
function viewMatrixOf(camera, forwardZ) {
  const axes = axesOf(camera, forwardZ);
  /** @param {Triple} axis */
  const along = (axis) => axis.reduce((sum, part, index) => sum - part * camera.position[index], 0);
  return [...[0, 1, 2].flatMap((row) => [...axes.map((axis) => axis[row]), 0]), ...axes.map(along), 1];
}

/**
 * Returns the film camera's projection. Depth is mapped as in the game's own projection if that is a perspective one.
 *
 * @param {FilmCamera} camera
 * @param {{aspect: number, near: number, far: number, forwardZ: number, own?: ArrayLike<number>}} lens
 */
function projectionOf({ fovY, shift }, { aspect, near, far, forwardZ, own }) {
  const y = 1 / Math.tan(fovY * Math.PI / 360);
  const x = y / aspect;
  const [scale, offset] = own?.[11]
    ? [own[10], own[14]]
    : [forwardZ * (far + near) / (far - near), 2 * far * near / (near - far)];
  // The shift is along forward × up, which a left-handed picture has on its left.
  return [x, 0, 0, 0, 0, y, 0, 0, shift[0] * x, -forwardZ * shift[1] * y, scale, forwardZ, 0, 0, offset, 0];
}

/** Returns the vertical field of view of a projection, in degrees. @param {ArrayLike<number>} projection */
function fovYOf(projection) {
  return projection[11] ? 360 / Math.PI * Math.atan(1 / Math.abs(projection[5])) : 45;
}

/**
 * Gives an object other properties, and returns a function that undoes it.
 *
 * 
 * @param {object} owner
 * 
 * @param {object} values
 */
function override(owner, values) {
  const before = Object.keys(values).map((name) => ({ name, own: Object.getOwnPropertyDescriptor(owner, name) }));
  Object.entries(values).forEach(([name, value]) =>
    Object.defineProperty(owner, name, { value, configurable: true, writable: true }));
  return () => before.forEach(({ name, own }) =>
    (own ? Object.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name)));
}

/**
 * Finds and lists the objects of an engine. One with no name of its own is called by its type and the order in which
 * its parent got it, as in Group[3].
 *
 * @template {object} Node
 */
class SceneGraph {
  /** @type {WeakMap<object, {count: number, numbers: WeakMap<Node, number>}>} */
  families = new WeakMap();

  /**
   * @param {object} engine
   * @param {() => Node[][]} engine.roots the top objects of each scene
   * @param {(node: Node) => Node[]} engine.children
   * @param {(node: Node) => [string, string]} engine.nameAndType
   * @param {(node: Node) => number[]} engine.transform
   * @param {(node: Node) => Pose} engine.pose
   */
  constructor(engine) {
    this.engine = engine;
  }

  /**
   * Returns a child's number, which does not change when others are removed.
   *
   * @param {object} parent
   * @param {Node} node
   */
  numberOf(parent, node) {
    const family = this.families.get(parent) ?? { count: 0, numbers: new WeakMap() };
    this.families.set(parent, family);
    if (!family.numbers.has(node)) {
      family.numbers.set(node, family.count++);
    }
    return family.numbers.get(node);
  }

  /** Returns each object with its path, parents first. */
  all() {
    /** @type {{node: Node, path: string}[]} */
    const found = [];
    /** @type {(parent: object, nodes: Node[], above: string) => void} */
    const visit = (parent, nodes, above) => {
      const taken = new Set();
      for (const node of nodes) {
        const [name, type] = this.engine.nameAndType(node);
        const number = this.numberOf(parent, node);
        const path = above + (name && !taken.has(name) ? name : `${name || type}[${number}]`);
        taken.add(name);
        found.push({ node, path });
        visit(node, this.engine.children(node), `${path}/`);
      }
    };
    this.engine.roots().forEach((nodes) => visit(nodes, nodes, ''));
    return found;
  }

  /** Returns the objects whose paths are a name or end in it, nearest to the root first. @param {string} name */
  named(name) {
    return this.all()
      .filter(({ node, path }) => `/${path}`.endsWith(`/${name}`) || this.engine.nameAndType(node)[0] === name)
      .sort((a, b) => a.path.split('/').length - b.path.split('/').length)
      .map(({ node }) => node);
  }

  /** @param {string} name */
  poseOf(name) {
    const [node] = this.named(name);
    return node ? this.engine.pose(node) : null;
  }

  /** @param {boolean} withPoses @returns {GameObject[]} */
  objects(withPoses) {
    return this.all().map(({ node, path }) => ({
      name: path,
      hash: String(hashOf(this.engine.transform(node))),
      pose: withPoses ? this.engine.pose(node) : null,
    }));
  }
}
