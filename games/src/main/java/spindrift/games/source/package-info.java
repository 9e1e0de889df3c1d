/** The frame source of games: frame states, the renderer that steps games to them, and sound. */
@NullMarked
package spindrift.games.source;

import org.jspecify.annotations.NullMarked;
