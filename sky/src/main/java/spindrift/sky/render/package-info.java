/** Draws the sky, clouds and lightning, and lights every surface. No other package of this module uses OpenGL. */
@NullMarked
package spindrift.sky.render;

import org.jspecify.annotations.NullMarked;
