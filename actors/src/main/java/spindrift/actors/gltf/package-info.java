/** Reads a user's glTF 2.0 file as a model or a camera, and writes cameras as glTF. */
@NullMarked
package spindrift.actors.gltf;

import org.jspecify.annotations.NullMarked;
