/** The sea's surface at one instant, evaluated on the CPU. It matches what the GPU draws. */
@NullMarked
package spindrift.ocean.surface;

import org.jspecify.annotations.NullMarked;
