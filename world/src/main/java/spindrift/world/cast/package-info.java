/** What a scene's actors share: the world that they move in, and all that is seen of them at one instant.
 * It has no OpenGL, and times are seconds of action from the scene's start. */
@NullMarked
package spindrift.world.cast;

import org.jspecify.annotations.NullMarked;
