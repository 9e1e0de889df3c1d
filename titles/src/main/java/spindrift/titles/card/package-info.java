/** Rasterises titles and logos on the CPU. */
@NullMarked
package spindrift.titles.card;

import org.jspecify.annotations.NullMarked;
