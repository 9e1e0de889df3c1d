/** Erosion, streams and lakes. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.water;

import org.jspecify.annotations.NullMarked;
