/** Compares two images, videos or folders of them, from any source. It needs no script and no baselines. */
@NullMarked
package spindrift.golden.pairs;

import org.jspecify.annotations.NullMarked;
