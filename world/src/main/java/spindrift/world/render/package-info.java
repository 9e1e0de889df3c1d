/**
 * Turns a frame's state into pixels, by running the passes of sky and ocean in order.
 * It is the only part of this module that touches OpenGL.
 */
@NullMarked
package spindrift.world.render;

import org.jspecify.annotations.NullMarked;
