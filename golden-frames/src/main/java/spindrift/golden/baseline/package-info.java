/**
 * Approved frames on disk: ordinary PNGs, each with a small record of where it came from.
 * They are named by golden frame, and kept apart by size, quality and parameters.
 */
@NullMarked
package spindrift.golden.baseline;

import org.jspecify.annotations.NullMarked;
