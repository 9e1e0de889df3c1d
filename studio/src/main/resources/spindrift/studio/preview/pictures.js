// Fetches the picture of a view: an edition, a frame and perhaps a nudged pose. Only the newest view is ever asked for.
import { asQuery } from './pose.js';

const IDLE_MS = 350;
const STALE = 204;

const pause = ms => new Promise(resolve => setTimeout(resolve, ms));

/** The server's answer, or null if something newer overtook the question. */
export async function ask(address, signal) {
  const answer = await fetch(address, { signal });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.status === STALE ? null : answer;
}

async function pictureOf(kind, view, signal) {
  const camera = view.nudge ? `&camera=${asQuery(view.nudge)}` : '';
  const answer = await ask(`/${kind}?edition=${view.edition}&frame=${view.frame}${camera}`, signal);
  if (!answer) return null;
  const [width, height] = answer.headers.get('X-Size').split('x').map(Number);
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
  #wanted = null;
  #drafting = false;
  #sharpening = new AbortController();
  #listener;

  /** The listener has shown(view, kind, image, isNewest) and failed(message). */
  constructor(listener) {
    this.#listener = listener;
  }

  want(view) {
    this.#wanted = view;
    this.#sharpening.abort();
    if (!this.#drafting) this.#draft();
  }

  async #draft() {
    this.#drafting = true;
    let view, drawn;
    do {
      view = this.#wanted;
      drawn = await this.#show('draft', view);
    } while (view !== this.#wanted);
    this.#drafting = false;
    if (drawn && !view.playing) this.#sharpen(view);
  }

  async #sharpen(view) {
    const { signal } = this.#sharpening = new AbortController();
    await pause(IDLE_MS);
    if (!signal.aborted) await this.#show('true', view, signal);
  }

  /** Another tab can overtake this one's question, so it asks again for as long as the view is wanted. */
  async #show(kind, view, signal) {
    try {
      while (view === this.#wanted) {
        const image = await pictureOf(kind, view, signal);
        if (image) {
          this.#listener.shown(view, kind, image, view === this.#wanted);
          return true;
        }
        if (view === this.#wanted) await pause(kind === 'true' ? IDLE_MS : IDLE_MS / 10);
      }
    } catch (fault) {
      // A TypeError is a lost connection, which the page learns of anyway.
      if (view === this.#wanted && !(fault instanceof TypeError)) this.#listener.failed(fault.message);
    }
    return false;
  }
}
