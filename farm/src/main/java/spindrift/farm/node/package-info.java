/**
 * A farm worker: it takes activities from Temporal, and runs them one at a time on the thread that owns its device. It
 * is given data and never code, and writes only inside the store.
 */
@NullMarked
package spindrift.farm.node;

import org.jspecify.annotations.NullMarked;
