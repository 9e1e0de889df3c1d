/** Turns a user's glTF 2.0 file into a model. JglTF parses it, and is given only bytes, so it opens nothing itself. */
@NullMarked
package spindrift.world.gltf;

import org.jspecify.annotations.NullMarked;
