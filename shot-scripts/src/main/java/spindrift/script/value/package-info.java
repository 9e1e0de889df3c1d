/**
 * Converts the untyped values that a script passes into checked numbers, curves and positions. An invalid value is
 * rejected with a message that says how to fix it.
 */
@NullMarked
package spindrift.script.value;

import org.jspecify.annotations.NullMarked;
