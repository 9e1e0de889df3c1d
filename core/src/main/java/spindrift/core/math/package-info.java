/**
 * Immutable vectors and small numeric helpers, in double precision.
 * x is east, y is up and z is south.
 */
@NullMarked
package spindrift.core.math;

import org.jspecify.annotations.NullMarked;
