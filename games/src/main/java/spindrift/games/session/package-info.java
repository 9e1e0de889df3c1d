/** One running game, stepped tick by tick, whatever its engine. */
@NullMarked
package spindrift.games.session;

import org.jspecify.annotations.NullMarked;
