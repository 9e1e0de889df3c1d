/** Island and storm searches for scripts and studio tools, in world coordinates and world time. */
@NullMarked
package spindrift.world.query;

import org.jspecify.annotations.NullMarked;
