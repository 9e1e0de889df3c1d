/**
 * The sea's spectrum: JONSWAP wind sea, swell, and their split into cascades. The GPU's waves and the CPU's copy of
 * them are both made from it.
 */
@NullMarked
package spindrift.ocean.spectrum;

import org.jspecify.annotations.NullMarked;
