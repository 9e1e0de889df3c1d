/**
 * The render loop, which runs tasks on one device for this process, a local worker or a farm node. Drawing, read-back
 * and encoding overlap, with a fixed number of frames in flight.
 */
@NullMarked
package spindrift.farm.render;

import org.jspecify.annotations.NullMarked;
