/**
 * Post-processing: edge smoothing, accumulation, bloom, AgX, grading and dither. Nothing here depends on an earlier
 * frame.
 */
@NullMarked
package spindrift.engine.post;

import org.jspecify.annotations.NullMarked;
