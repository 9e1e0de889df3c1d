/**
 * Cooks an island from its field into meshes and grids, and keeps the result in the cache.
 * It uses no OpenGL.
 */
@NullMarked
package spindrift.terrain.cook;

import org.jspecify.annotations.NullMarked;
