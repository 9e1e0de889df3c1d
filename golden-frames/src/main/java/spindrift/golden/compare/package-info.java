/** Compares two images for equal pixels, then with FLIP against limits. It knows no scripts or baselines. */
@NullMarked
package spindrift.golden.compare;

import org.jspecify.annotations.NullMarked;
