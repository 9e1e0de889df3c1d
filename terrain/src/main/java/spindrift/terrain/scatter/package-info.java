/** Scatters plants and loose rocks over an island. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.scatter;

import org.jspecify.annotations.NullMarked;
