/**
 * Turns the loose values that a script passes into checked numbers, curves and positions.
 * A value that does not fit is refused with its cause and its cure.
 */
@NullMarked
package spindrift.script.value;

import org.jspecify.annotations.NullMarked;
