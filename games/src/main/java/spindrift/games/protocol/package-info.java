/** The messages between Spindrift and a game, as docs/reference/game-protocol.md defines them. */
@NullMarked
package spindrift.games.protocol;

import org.jspecify.annotations.NullMarked;
