/** The built-in world as a type of frame source. */
@NullMarked
package spindrift.world.source;

import org.jspecify.annotations.NullMarked;
