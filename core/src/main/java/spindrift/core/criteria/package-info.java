/** The pass criteria of golden frames: limits, masks and ranges, as plain data that a film holds and a check reads. */
@NullMarked
package spindrift.core.criteria;

import org.jspecify.annotations.NullMarked;
