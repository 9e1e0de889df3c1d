/**
 * The sea's surface at one instant, and the CPU mirror that measures it.
 * It matches what the GPU draws without needing one.
 */
@NullMarked
package spindrift.ocean.surface;

import org.jspecify.annotations.NullMarked;
