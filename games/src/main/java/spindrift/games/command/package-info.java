/** Games that speak the protocol themselves. */
@NullMarked
package spindrift.games.command;

import org.jspecify.annotations.NullMarked;
