/** The procedural human figure, and the crews that are drawn with it. */
@NullMarked
package spindrift.actors.figure;

import org.jspecify.annotations.NullMarked;
