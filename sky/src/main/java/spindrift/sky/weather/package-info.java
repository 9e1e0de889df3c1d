/**
 * The weather at one place and time.
 * Plain data, with no OpenGL.
 */
@NullMarked
package spindrift.sky.weather;

import org.jspecify.annotations.NullMarked;
