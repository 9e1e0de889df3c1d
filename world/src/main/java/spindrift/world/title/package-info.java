/** Rasterises titles and logos on the CPU. */
@NullMarked
package spindrift.world.title;

import org.jspecify.annotations.NullMarked;
