/** The input of the sky renderer for one instant, as plain data with no OpenGL. */
@NullMarked
package spindrift.sky.state;

import org.jspecify.annotations.NullMarked;
