/**
 * Judges one picture against another: equal pixels first, then FLIP against limits.
 * It knows nothing of scripts or baselines, so it serves any two pictures.
 */
@NullMarked
package spindrift.golden.compare;

import org.jspecify.annotations.NullMarked;
