/** Finds the frames in which a camera goes wrong, from the cooked ground and the drawn waves, with no OpenGL. */
@NullMarked
package spindrift.studio.lint;

import org.jspecify.annotations.NullMarked;
