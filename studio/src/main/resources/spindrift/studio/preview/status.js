// Decides what the status line says. It is worked out afresh from the page's whole state, so it cannot go stale.
/** @import { PictureKind, Script, View } from './types.js' */
import { firstOf, lengthOf } from './views.js';

/**
 * @typedef {object} Situation
 * @property {boolean} connected
 * @property {Script} script
 * @property {boolean} playing
 * @property {View | null} wanted
 * @property {{ view: View, kind: PictureKind } | null} shown the picture on the canvas
 * @property {string | null} failure why the server could not draw its last picture
 */

/**
 * Returns the state, which picks the indicator's colour, and the text.
 * @param {Situation} situation
 * @returns {[string, string]}
 */
export function statusOf({ connected, script, playing, wanted, shown, failure }) {
  if (!connected) return ['gone', 'Cut off: the preview has stopped, or cannot be reached'];
  if (script.reading) return ['reading', shown ? 'Reading the script. This picture is out of date' : 'Reading the script'];
  if (script.error) return ['failed', script.film ? 'The script has an error. This is its last good film' : 'The script has an error'];
  if (failure !== null) return ['failed', 'Error: this frame cannot be drawn'];
  if (!script.film || !wanted || !shown) return ['waiting', 'Drawing'];
  if (shown.view.edition !== wanted.edition) return ['behind', 'Drawing. This picture is from before the save'];
  if (playing) {
    const length = lengthOf(script.film);
    const late = (wanted.frame - shown.view.frame + length) % length;
    return late === 0 ? ['draft', 'Playing drafts'] : ['behind', `Playing drafts, ${late} ${late === 1 ? 'frame' : 'frames'} behind`];
  }
  if (shown.view.frame !== wanted.frame) {
    return ['behind', `Drawing. This picture is behind, at frame ${shown.view.frame - firstOf(script.film)}`];
  }
  if (shown.view !== wanted) return ['behind', 'Drawing'];
  return shown.kind === 'true' ? ['true', 'True frame'] : ['draft', 'Draft, sharpening'];
}
