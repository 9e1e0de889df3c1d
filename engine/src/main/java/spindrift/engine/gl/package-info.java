/**
 * OpenGL 4.5 with no display: EGL devices, a context, and thin owners of GL objects.
 * Everything here runs on the thread that opened the context.
 */
@NullMarked
package spindrift.engine.gl;

import org.jspecify.annotations.NullMarked;
