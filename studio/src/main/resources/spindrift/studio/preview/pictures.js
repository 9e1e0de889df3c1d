// Fetches the image of a view: a script revision, a frame and perhaps a nudged pose. Only the newest is requested.
/** @import { PictureKind, View } from './types.js' */
import { asQuery } from './pose.js';
import { ServerError, request, pause } from './server.js';

const IDLE_MS = 350;

/** This tab's ID. The server queues each tab's requests separately. */
const TAB = crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * @typedef {object} Listener
 * @property {(view: View, kind: PictureKind, image: ImageData) => void} shown
 * @property {(view: View, message: string) => void} failed
 */

/** @type {(kind: PictureKind, view: View, signal?: AbortSignal) => Promise<ImageData | null>} */
async function pictureOf(kind, view, signal) {
  const camera = view.nudge ? `&camera=${asQuery(view.nudge)}` : '';
  const answer = await request(`/${kind}?tab=${TAB}&edition=${view.edition}&frame=${view.frame}${camera}`, signal);
  if (!answer) return null;
  const [width, height] = String(answer.headers.get('X-Size')).split('x').map(Number);
  const rgb = new Uint8Array(await answer.arrayBuffer());
  const image = new ImageData(width, height);
  const rgba = image.data.fill(255);
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4) {
    rgba[to] = rgb[from];
    rgba[to + 1] = rgb[from + 1];
    rgba[to + 2] = rgb[from + 2];
  }
  return image;
}

export class Pictures {
  /** @type {View | null} */
  #wanted = null;
  #drafting = false;
  #fullRequest = new AbortController();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {View | null} view null stops it asking */
  want(view) {
    this.#wanted = view;
    this.#fullRequest.abort();
    if (!this.#drafting) this.#draft();
  }

  async #draft() {
    this.#drafting = true;
    for (let view = this.#wanted; view; view = this.#wanted) {
      const drawn = await this.#show('draft', view);
      if (view === this.#wanted) {
        if (drawn && !view.draftOnly) this.#showFullWhenIdle(view);
        break;
      }
    }
    this.#drafting = false;
  }

  /** @param {View} view */
  async #showFullWhenIdle(view) {
    const { signal } = this.#fullRequest = new AbortController();
    await pause(IDLE_MS);
    if (!signal.aborted) await this.#show('true', view, signal);
  }

  /**
   * Retries for as long as the view is wanted, since a save or a lost connection can end a request. Returns whether it was drawn.
   * @type {(kind: PictureKind, view: View, signal?: AbortSignal) => Promise<boolean>}
   */
  async #show(kind, view, signal) {
    while (view === this.#wanted) {
      const image = await pictureOf(kind, view, signal).catch(fault => (fault instanceof ServerError ? fault : null));
      if (image instanceof ServerError) {
        this.#listener.failed(view, image.message);
        return false;
      }
      if (image) {
        this.#listener.shown(view, kind, image);
        return true;
      }
      if (view === this.#wanted) await pause(IDLE_MS);
    }
    return false;
  }
}
