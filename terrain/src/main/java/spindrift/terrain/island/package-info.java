/**
 * What an island is, before it is cooked: its recipe, biome, size and place.
 * Plain data, with no OpenGL.
 */
@NullMarked
package spindrift.terrain.island;

import org.jspecify.annotations.NullMarked;
