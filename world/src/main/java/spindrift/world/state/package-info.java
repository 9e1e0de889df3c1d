/** Computes a frame's state: all that the renderer may know. A state has no path, shot name or frame number. */
@NullMarked
package spindrift.world.state;

import org.jspecify.annotations.NullMarked;
