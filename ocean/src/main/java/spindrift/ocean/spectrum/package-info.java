/** The sea's spectrum, which both GPU and CPU waves are made from: JONSWAP wind sea and swell, split in cascades. */
@NullMarked
package spindrift.ocean.spectrum;

import org.jspecify.annotations.NullMarked;
