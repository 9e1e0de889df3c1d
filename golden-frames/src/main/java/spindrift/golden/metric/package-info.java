/** Metrics of the quality of any 8-bit image, where FLIP says only whether it changed. */
@NullMarked
package spindrift.golden.metric;

import org.jspecify.annotations.NullMarked;
