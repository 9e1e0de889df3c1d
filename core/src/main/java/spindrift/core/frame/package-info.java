/** Finished frames, their render settings and their sinks. Nothing here needs OpenGL. */
@NullMarked
package spindrift.core.frame;

import org.jspecify.annotations.NullMarked;
