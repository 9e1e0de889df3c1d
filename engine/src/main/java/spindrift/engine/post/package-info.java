/** Post-processing: edge smoothing, accumulation, bloom, AgX, grading and dither. No frame depends on another. */
@NullMarked
package spindrift.engine.post;

import org.jspecify.annotations.NullMarked;
