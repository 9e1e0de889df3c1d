/**
 * Draws the sky, clouds and lightning, and fills the lighting that every surface takes.
 * It is the only part of this module that touches OpenGL.
 */
@NullMarked
package spindrift.sky.render;

import org.jspecify.annotations.NullMarked;
