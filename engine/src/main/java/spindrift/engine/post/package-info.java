/**
 * From shaded samples to a finished frame: edge smoothing, accumulation, bloom, AgX, the grade and dither.
 * Nothing here remembers an earlier frame.
 */
@NullMarked
package spindrift.engine.post;

import org.jspecify.annotations.NullMarked;
