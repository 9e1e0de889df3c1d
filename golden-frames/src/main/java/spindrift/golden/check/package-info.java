/**
 * Compares rendered frames with baselines, records them in a report folder, and approves them from there. This package
 * never renders, and only an approval writes a baseline.
 */
@NullMarked
package spindrift.golden.check;

import org.jspecify.annotations.NullMarked;
