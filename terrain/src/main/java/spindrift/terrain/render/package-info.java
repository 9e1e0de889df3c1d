/**
 * Draws islands and all that stands on them.
 * The only package of this module that touches OpenGL.
 */
@NullMarked
package spindrift.terrain.render;

import org.jspecify.annotations.NullMarked;
