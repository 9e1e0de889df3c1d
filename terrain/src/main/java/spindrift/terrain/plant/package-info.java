/** Grows the models of plants, and dresses those of rocks. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.plant;

import org.jspecify.annotations.NullMarked;
