/** Keeping a camera clear of land and waves. */
@NullMarked
package spindrift.world.camera;

import org.jspecify.annotations.NullMarked;
