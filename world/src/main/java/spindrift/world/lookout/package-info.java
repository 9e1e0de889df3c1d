/** Questions about a world that scripts and the director's tools share. Positions and times are the world's. */
@NullMarked
package spindrift.world.lookout;

import org.jspecify.annotations.NullMarked;
