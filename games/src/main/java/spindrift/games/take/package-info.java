/** A game, its inputs and its surveyed run, as the plain data that a film holds. */
@NullMarked
package spindrift.games.take;

import org.jspecify.annotations.NullMarked;
