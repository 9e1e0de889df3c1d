/** Generates loose rocks: pebbles, boulders and headland formations. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.rock;

import org.jspecify.annotations.NullMarked;
