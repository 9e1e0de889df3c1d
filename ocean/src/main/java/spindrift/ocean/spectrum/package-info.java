/**
 * The sea as a spectrum: JONSWAP wind sea, swell, and their split into cascades.
 * The GPU's waves and the CPU mirror are both made from these numbers.
 */
@NullMarked
package spindrift.ocean.spectrum;

import org.jspecify.annotations.NullMarked;
