/**
 * Simulates floating bodies in fixed 60 Hz ticks from a scene's start. A state is plain data, so its hash covers every
 * field. Frames only interpolate between ticks.
 */
@NullMarked
package spindrift.actors.ship;

import org.jspecify.annotations.NullMarked;
