/** The world's scenes as a script declares them: plain data, with its limits and its saved form. */
@NullMarked
package spindrift.world.scene;

import org.jspecify.annotations.NullMarked;
