// Gives WebGPU a texture in place of the canvas, and copies it to the canvas when a picture is wanted. The browser
// would otherwise take each frame away at a time of its own.
/* global wrap, orderMethods, reportFault */
/* exported presentWebGpu */

/** @typedef {{width: number, height: number, destroy: () => void}} GpuTexture */
/** @typedef {{getMappedRange: () => ArrayBuffer, destroy: () => void}} GpuBuffer */
/** @typedef {{copyTextureToBuffer: (...args: object[]) => void, finish: () => object}} GpuEncoder */

/**
 * @typedef {object} GpuDevice
 * @property {(descriptor: object) => GpuTexture} createTexture
 * @property {(descriptor: object) => GpuBuffer} createBuffer
 * @property {() => GpuEncoder} createCommandEncoder
 * @property {{submit: (commands: object[]) => void}} queue
 */

/** @typedef {{device: GpuDevice, format: string, usage?: number, viewFormats?: string[],
 *   alphaMode?: string}} GpuSetup */

const TEXTURE_COPY_SOURCE = 0x01;
const TEXTURE_RENDER_ATTACHMENT = 0x10;
const BUFFER_MAP_READ = 0x01;
const BUFFER_COPY_TARGET = 0x08;
const ROW_ALIGNMENT = 256;

const prototypeOf = (/** @type {string} */ name) => Reflect.get(window, name)?.prototype;
const realMapAsync = prototypeOf('GPUBuffer')?.mapAsync;
const realWorkDone = prototypeOf('GPUQueue')?.onSubmittedWorkDone;

/** Stands in for a GPUCanvasContext. */
class GpuCanvas {
  /** @type {GpuSetup | null} */ setup = null;
  /** @type {GpuTexture | null} */ texture = null;

  /** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2D} surface */
  constructor(canvas, surface) {
    this.canvas = canvas;
    this.surface = surface;
  }

  /** @param {GpuSetup} setup */
  configure(setup) {
    if (!/^(bgra|rgba)8unorm$/.test(setup.format)) {
      reportFault(`Its WebGPU canvas has the format ${setup.format}. Use navigator.gpu.getPreferredCanvasFormat().`);
    }
    this.unconfigure();
    this.setup = setup;
  }

  unconfigure() {
    this.setup = null;
    this.texture = null;
  }

  getConfiguration() {
    return this.setup;
  }

  getCurrentTexture() {
    const { width, height } = this.canvas;
    if (this.setup && (this.texture?.width !== width || this.texture.height !== height)) {
      const { device, format, usage = TEXTURE_RENDER_ATTACHMENT, viewFormats } = this.setup;
      const size = [width, height];
      this.texture = device.createTexture({ size, format, usage: usage | TEXTURE_COPY_SOURCE, viewFormats });
    }
    return this.texture;
  }

  /** @param {GpuSetup} setup @param {GpuTexture} texture */
  async present({ device, format, alphaMode }, texture) {
    const { width, height } = texture;
    const bytesPerRow = Math.ceil(4 * width / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    const buffer = device.createBuffer({ size: bytesPerRow * height, usage: BUFFER_MAP_READ | BUFFER_COPY_TARGET });
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await realMapAsync.call(buffer, BUFFER_MAP_READ);
    const from = new Uint8Array(buffer.getMappedRange());
    const image = new ImageData(width, height);
    const red = format === 'bgra8unorm' ? 2 : 0;
    for (let y = 0, to = 0; y < height; y++) {
      for (let x = 0, at = y * bytesPerRow; x < width; x++, at += 4, to += 4) {
        const alpha = alphaMode === 'premultiplied' ? from[at + 3] : 255;
        image.data[to] = from[at + red] * 255 / alpha;
        image.data[to + 1] = from[at + 1] * 255 / alpha;
        image.data[to + 2] = from[at + 2 - red] * 255 / alpha;
        image.data[to + 3] = alpha;
      }
    }
    buffer.destroy();
    this.surface.putImageData(image, 0, 0);
  }
}

/** @type {Map<HTMLCanvasElement, GpuCanvas>} */
const gpuCanvases = new Map();

wrap(HTMLCanvasElement.prototype, 'getContext', (canvas, [type], original) => {
  if (type !== 'webgpu') {
    return original();
  }
  const context = gpuCanvases.get(canvas) ?? new GpuCanvas(canvas, original('2d', { willReadFrequently: true }));
  gpuCanvases.set(canvas, context);
  return context;
});
orderMethods(prototypeOf('GPU'), 'requestAdapter');
orderMethods(prototypeOf('GPUAdapter'), 'requestDevice');
orderMethods(prototypeOf('GPUDevice'), 'createComputePipelineAsync createRenderPipelineAsync popErrorScope');
orderMethods(prototypeOf('GPUBuffer'), 'mapAsync');
orderMethods(prototypeOf('GPUQueue'), 'onSubmittedWorkDone');
orderMethods(prototypeOf('GPUShaderModule'), 'getCompilationInfo');

/** Waits for each WebGPU canvas, and if asked copies its picture to the page. @param {boolean} show */
async function presentWebGpu(show) {
  for (const context of gpuCanvases.values()) {
    if (context.setup && context.texture) {
      await (show ? context.present(context.setup, context.texture) : realWorkDone.call(context.setup.device.queue));
    }
  }
}
