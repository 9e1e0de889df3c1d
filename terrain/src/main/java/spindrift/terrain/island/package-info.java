/**
 * The description of an island before it is cooked: its recipe, biome, size and position. Plain data, with no OpenGL.
 */
@NullMarked
package spindrift.terrain.island;

import org.jspecify.annotations.NullMarked;
