/** Grades, letterboxes and titles a game's pictures, on the CPU. */
@NullMarked
package spindrift.games.finish;

import org.jspecify.annotations.NullMarked;
