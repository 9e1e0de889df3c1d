/** Places a ship's crew on her deck, and animates them from her simulated state. */
@NullMarked
package spindrift.actors.crew;

import org.jspecify.annotations.NullMarked;
