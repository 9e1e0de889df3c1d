/** The built-in steamer, rowboat and crate: their procedural models, and the steamer's flag, lamps and smoke. */
@NullMarked
package spindrift.actors.boat;

import org.jspecify.annotations.NullMarked;
