/**
 * Finished frames, the settings that they are rendered with, and where they go.
 * Nothing here needs OpenGL.
 */
@NullMarked
package spindrift.engine.frame;

import org.jspecify.annotations.NullMarked;
