// Drives Babylon.js. The film's camera stands in for the game's while a scene draws, which is after its logic has run.
/* global start, run, wrap, settle, whileDrawing, SceneGraph, poseOfMatrix, viewMatrixOf, projectionOf, fovYOf,
   override */
/* exported babylonSupport */

/** @typedef {{m: ArrayLike<number>, constructor: {FromArray: (numbers: number[]) => BabylonMatrix}}} BabylonMatrix */

/**
 * @typedef {object} BabylonNode
 * @property {string} name
 * @property {() => string} getClassName
 * @property {(filter: undefined, direct: true) => BabylonNode[]} getChildren
 * @property {() => BabylonNode[]} getDescendants
 * @property {(force: boolean) => BabylonMatrix} computeWorldMatrix
 * @property {BabylonMatrix} _worldMatrix
 * @property {ThreeVector} [position]
 * @property {ThreeVector} [rotation]
 * @property {ThreeVector | null} [rotationQuaternion]
 * @property {ThreeVector} [scaling]
 */

/** @typedef {BabylonNode & {minZ: number, maxZ: number, getViewMatrix: () => BabylonMatrix,
 *   getProjectionMatrix: () => BabylonMatrix} & Record<string, any>} BabylonCamera */
/** @typedef {{rootNodes: BabylonNode[], meshes: BabylonNode[], activeCamera: BabylonCamera | null,
 *   useRightHandedSystem: boolean} & Record<string, any>} BabylonScene */

/** Shaders load in a few steps, each of which a check of readiness starts. */
const READINESS_ROUNDS = 8;
const FARTHEST_PLANE_M = 100_000;

const babylon = {
  /** @type {Set<BabylonScene>} The scenes that the running tick has drawn. */
  drawn: new Set(),
  /** @type {BabylonScene[]} Those of the last tick that drew any, in order. */
  recorded: [],
  /** @type {Set<BabylonScene>} */
  scenes: new Set(),
  /** Whether the running tick has drawn from the film's camera. */
  filmed: false,
};

/** Returns the scene that the player looks at. */
function mainBabylonScene() {
  return [...babylon.recorded, ...babylon.drawn].sort((a, b) => b.meshes.length - a.meshes.length).at(0);
}

/** @type {SceneGraph<BabylonNode>} */
const babylonGraph = new SceneGraph({
  roots: () => [...new Set([...babylon.recorded, ...babylon.drawn])].map((scene) => scene.rootNodes),
  children: (node) => node.getChildren(undefined, true),
  nameAndType: (node) => [node.name, node.getClassName()],
  transform: (node) => [node.position, node.rotationQuaternion ?? node.rotation, node.scaling]
    .flatMap((vector) => (vector ? [vector.x, vector.y, vector.z, vector.w ?? 0] : [])),
  pose: (node) => poseOfMatrix(node._worldMatrix.m, -1),
});

/** @param {BabylonScene} scene @param {BabylonCamera} camera @param {FilmCamera} film */
function borrowBabylonCamera(scene, camera, film) {
  const forwardZ = scene.useRightHandedSystem ? -1 : 1;
  const eye = camera.globalPosition.clone().copyFromFloats(...film.position);
  if (start.moveCamera) {
    camera.position = eye.clone();
    camera.setTarget?.(eye.clone().addInPlaceFromFloats(...film.forward));
  }
  const { FromArray } = camera.getViewMatrix().constructor;
  const view = FromArray(viewMatrixOf(film, forwardZ));
  const projection = FromArray(projectionOf(film, {
    aspect: scene.getEngine().getAspectRatio(camera, true),
    near: camera.minZ,
    far: camera.maxZ || FARTHEST_PLANE_M,
    forwardZ,
    own: camera.getProjectionMatrix().m,
  }));
  return override(camera, { getViewMatrix: () => view, getProjectionMatrix: () => projection, globalPosition: eye });
}

/** @param {BabylonScene} scene @param {BabylonCamera} camera @param {() => unknown} render */
function renderBabylon(scene, camera, render) {
  babylon.drawn.add(scene);
  const hidden = start.hide
    .flatMap((name) => babylonGraph.named(name))
    .flatMap((node) => [node, ...node.getDescendants()]);
  const undo = hidden.map((node) => override(node, { isVisible: false }));
  const main = mainBabylonScene();
  const film = camera === (main?.activeCameras?.[0] ?? main?.activeCamera) && run.camera;
  if (film) {
    babylon.filmed = true;
    undo.push(borrowBabylonCamera(scene, camera, film));
  }
  try {
    return whileDrawing(render);
  } finally {
    undo.reverse().forEach((restore) => restore());
    if (film) {
      scene.updateTransformMatrix(true);
    }
  }
}

/** Draws a scene again with its logic, animations and particles held still. @param {BabylonScene} scene */
function redrawBabylon(scene) {
  const observables = ['onBeforeRenderObservable', 'onAfterRenderObservable', 'onBeforeCameraRenderObservable',
    'onAfterCameraRenderObservable'];
  const undo = [
    ...observables.map((name) => override(scene[name], { notifyObservers: () => true })),
    ...scene.particleSystems.map((/** @type {object} */ system) => override(system, { animate() {} })),
    override(scene, { actionManager: null, afterRender: null, _checkIntersections() {} }),
  ];
  scene.render(false, true);
  scene.getEngine().flushFramebuffer();
  undo.forEach((restore) => restore());
}

// A bundled Babylon.js has no global name, so a scene is caught when its constructor assigns this field.
Object.defineProperty(Object.prototype, 'onBeforeCameraRenderObservable', {
  configurable: true,
  set(value) {
    override(this, { onBeforeCameraRenderObservable: value });
    if (this._renderForCamera) {
      babylon.scenes.add(this);
      wrap(this, '_renderForCamera', (scene, [camera], original) => renderBabylon(scene, camera, original));
    }
  },
});

/** @type {EngineSupport} */
const babylonSupport = {
  active: () => babylon.recorded.length > 0,
  takesCamera: () => true,
  // A mesh is not drawn until its shader has loaded, and the camera must not decide when that begins.
  async beforeTick() {
    for (const scene of babylon.scenes) {
      if (scene.isDisposed) {
        babylon.scenes.delete(scene);
      }
      const isReady = () => scene.isDisposed || whileDrawing(() => scene.isReady());
      for (let round = 0; round < READINESS_ROUNDS && !isReady(); round++) {
        await settle();
      }
    }
  },
  afterTick() {
    const { filmed } = babylon;
    babylon.recorded = babylon.drawn.size > 0 ? [...babylon.drawn] : babylon.recorded;
    babylon.drawn.clear();
    babylon.filmed = false;
    return filmed;
  },
  redraw() {
    babylon.recorded.forEach(redrawBabylon);
    babylon.drawn.clear();
    babylon.filmed = false;
  },
  poseOf: (name) => babylonGraph.poseOf(name),
  canHide: (name) => babylonGraph.named(name).length > 0,
  ownCamera() {
    const scene = mainBabylonScene();
    const camera = scene?.activeCamera;
    if (!scene || !camera) {
      return null;
    }
    const pose = poseOfMatrix(camera._worldMatrix.m, scene.useRightHandedSystem ? -1 : 1);
    return { ...pose, fovY: fovYOf(camera.getProjectionMatrix().m) };
  },
  objects: (withPoses) => babylonGraph.objects(withPoses),
};
