/**
 * Baked data that is kept between runs, in checksummed files.
 * A cache saves time and never changes a result.
 */
@NullMarked
package spindrift.engine.cache;

import org.jspecify.annotations.NullMarked;
