/** Headless OpenGL 4.5: EGL devices, a context, and owners of GL objects, all used on the context's thread. */
@NullMarked
package spindrift.engine.gl;

import org.jspecify.annotations.NullMarked;
