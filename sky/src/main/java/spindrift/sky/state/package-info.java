/**
 * All that the sky's renderer may know of one instant.
 * Plain data, with no OpenGL.
 */
@NullMarked
package spindrift.sky.state;

import org.jspecify.annotations.NullMarked;
