/**
 * The shape of an island: its plan from a recipe and a seed, and the signed distance field that is built on that.
 * It uses no OpenGL.
 */
@NullMarked
package spindrift.terrain.shape;

import org.jspecify.annotations.NullMarked;
