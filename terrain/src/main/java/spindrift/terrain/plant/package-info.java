/** Generates the models of plants, and the levels of detail of rocks. It uses no OpenGL. */
@NullMarked
package spindrift.terrain.plant;

import org.jspecify.annotations.NullMarked;
