/** Compares two folders of pictures, or two videos, from any source.
 * It needs no script and no baselines. */
@NullMarked
package spindrift.golden.pairs;

import org.jspecify.annotations.NullMarked;
