/** Renders a frame's state to pixels. It is the only part of this module that touches OpenGL. */
@NullMarked
package spindrift.world.render;

import org.jspecify.annotations.NullMarked;
