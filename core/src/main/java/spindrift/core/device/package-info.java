/** Rendering devices as plain data, and the choice among them. */
@NullMarked
package spindrift.core.device;

import org.jspecify.annotations.NullMarked;
