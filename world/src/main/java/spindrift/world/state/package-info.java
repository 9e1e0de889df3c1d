/**
 * All that the renderer may know about a frame, and how a film gives it.
 * A state has no path, shot name or film frame number, and needs no OpenGL.
 */
@NullMarked
package spindrift.world.state;

import org.jspecify.annotations.NullMarked;
