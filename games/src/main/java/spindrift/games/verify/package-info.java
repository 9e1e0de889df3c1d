/** Finds out whether a take repeats, and if not, why. */
@NullMarked
package spindrift.games.verify;

import org.jspecify.annotations.NullMarked;
