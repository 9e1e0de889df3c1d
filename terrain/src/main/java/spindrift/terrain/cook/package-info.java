/** Cooks an island's distance field into meshes and grids, and caches the result. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.cook;

import org.jspecify.annotations.NullMarked;
