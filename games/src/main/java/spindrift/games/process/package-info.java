/** The processes, display and scratch folder of a running game. */
@NullMarked
package spindrift.games.process;

import org.jspecify.annotations.NullMarked;
