/**
 * Exact film time and the world's two clocks.
 * Frame n is at n/fps as a rational, never at a running sum.
 */
@NullMarked
package spindrift.core.time;

import org.jspecify.annotations.NullMarked;
