/** Builds a figure's skinned mesh from signed distance fields. */
@NullMarked
package spindrift.actors.figure.mesh;

import org.jspecify.annotations.NullMarked;
