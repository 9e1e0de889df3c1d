/**
 * Runs a render job in this process, on one device.
 * Drawing, read-back and each output's encoding overlap, with a fixed number of frames in flight.
 */
@NullMarked
package spindrift.farm.local;

import org.jspecify.annotations.NullMarked;
