/** Audio as a stream of samples: the interface between a soundtrack and its encoders. */
@NullMarked
package spindrift.core.sound;

import org.jspecify.annotations.NullMarked;
