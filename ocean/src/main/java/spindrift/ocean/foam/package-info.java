/**
 * The inputs of the foam simulation, as plain data. Replaying a bounded history from an empty sea gives the same foam
 * as any longer run.
 */
@NullMarked
package spindrift.ocean.foam;

import org.jspecify.annotations.NullMarked;
