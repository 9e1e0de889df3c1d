/** The interface through which any module asks about the ground, without depending on {@code terrain}. */
@NullMarked
package spindrift.core.ground;

import org.jspecify.annotations.NullMarked;
