/** What a script asks of a golden frame: limits, masks and ranges.
 * It is plain data, which a film holds and the golden check reads. */
@NullMarked
package spindrift.engine.criteria;

import org.jspecify.annotations.NullMarked;
