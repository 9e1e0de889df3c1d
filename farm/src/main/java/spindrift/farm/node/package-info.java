/** A farm's worker: it takes activities from Temporal and does them in one slot, on the thread that holds its device.
 * It is given data and never code, and writes only inside the store. */
@NullMarked
package spindrift.farm.node;

import org.jspecify.annotations.NullMarked;
