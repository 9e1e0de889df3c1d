/**
 * Baselines: approved frames stored as ordinary PNG files, each with a small record of its provenance. A file's name
 * has the golden frame's name, size, quality and parameters.
 */
@NullMarked
package spindrift.golden.baseline;

import org.jspecify.annotations.NullMarked;
