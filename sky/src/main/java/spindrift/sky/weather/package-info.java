/**
 * Weather as closed-form functions of seed, time and place: the climate, storm cells and fog.
 * They store nothing, and use no OpenGL.
 */
@NullMarked
package spindrift.sky.weather;

import org.jspecify.annotations.NullMarked;
