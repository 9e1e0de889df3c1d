/** The commands of golden frames: check, merge, approve, compare and measure.
 * They hand the golden module the frames that the farm module renders. */
@NullMarked
package spindrift.cli.golden;

import org.jspecify.annotations.NullMarked;
