/**
 * Compares two images: first for equal pixels, then with FLIP against tolerances. It knows nothing of scripts or
 * baselines.
 */
@NullMarked
package spindrift.golden.compare;

import org.jspecify.annotations.NullMarked;
