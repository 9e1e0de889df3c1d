/**
 * Scalar fields on grids, and the meshes made from them. It all runs on the CPU, with the same bits on every machine.
 */
@NullMarked
package spindrift.core.mesh;

import org.jspecify.annotations.NullMarked;
