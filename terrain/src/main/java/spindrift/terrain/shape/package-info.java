/** An island's plan from a recipe and a seed, and the signed distance field built on it. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.shape;

import org.jspecify.annotations.NullMarked;
