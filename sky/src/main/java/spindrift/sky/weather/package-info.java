/** Climate, storm cells and fog as closed-form functions of seed, time and place, with no state and no OpenGL. */
@NullMarked
package spindrift.sky.weather;

import org.jspecify.annotations.NullMarked;
