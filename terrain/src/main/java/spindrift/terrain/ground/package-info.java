/**
 * An island's cooked ground: its mesh, its heights and what covers it.
 * Plain data, with no OpenGL.
 */
@NullMarked
package spindrift.terrain.ground;

import org.jspecify.annotations.NullMarked;
