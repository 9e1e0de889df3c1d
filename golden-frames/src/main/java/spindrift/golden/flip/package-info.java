/**
 * LDR-FLIP (Andersson et al., "FLIP: A Difference Evaluator for Alternating Images", HPG 2020):
 * how different two pictures look to someone who flips between them, from 0 to 1 at each pixel.
 */
@NullMarked
package spindrift.golden.flip;

import org.jspecify.annotations.NullMarked;
