/**
 * Where the camera is and how it moves.
 * A pose is one instant; a track is plain data that gives a pose for any time.
 */
@NullMarked
package spindrift.engine.camera;

import org.jspecify.annotations.NullMarked;
