/**
 * Animation curves, easings and their integrals. A curve is plain data, and can be evaluated at any time in any order.
 */
@NullMarked
package spindrift.core.curve;

import org.jspecify.annotations.NullMarked;
