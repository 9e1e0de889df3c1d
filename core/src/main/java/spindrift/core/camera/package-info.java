/** Cameras and their motion. A pose is one instant; a track is plain data that gives a pose for any time. */
@NullMarked
package spindrift.core.camera;

import org.jspecify.annotations.NullMarked;
