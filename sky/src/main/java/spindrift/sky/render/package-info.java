/**
 * Draws the sky, clouds and lightning, and computes the lighting of every surface. It is the only part of this module
 * that touches OpenGL.
 */
@NullMarked
package spindrift.sky.render;

import org.jspecify.annotations.NullMarked;
