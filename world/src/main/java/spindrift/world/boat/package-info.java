/** The built-in steamer, rowboat and crate: their models, and the flag, lamps and smoke of one under way. */
@NullMarked
package spindrift.world.boat;

import org.jspecify.annotations.NullMarked;
