/** Camera lint: finds collisions, flips and jumps from the cooked ground and the waves, with no OpenGL. */
@NullMarked
package spindrift.studio.lint;

import org.jspecify.annotations.NullMarked;
