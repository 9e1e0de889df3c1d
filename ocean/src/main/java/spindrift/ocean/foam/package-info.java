/**
 * Foam's clock and its bounded past, as plain data.
 * Replaying that past from an empty sea gives the same foam as any longer run.
 */
@NullMarked
package spindrift.ocean.foam;

import org.jspecify.annotations.NullMarked;
