/**
 * Sound as a stream of samples, and its length in frames.
 * It is what the maker of a soundtrack and its encoders share.
 */
@NullMarked
package spindrift.engine.sound;

import org.jspecify.annotations.NullMarked;
