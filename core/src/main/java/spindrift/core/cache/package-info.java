/** Caches of computed data, in memory and in checksummed files. A cache never changes a result. */
@NullMarked
package spindrift.core.cache;

import org.jspecify.annotations.NullMarked;
