/** Titles, logos and the burn-in as plain data, and their rasterisation on the CPU. */
@NullMarked
package spindrift.world.title;

import org.jspecify.annotations.NullMarked;
