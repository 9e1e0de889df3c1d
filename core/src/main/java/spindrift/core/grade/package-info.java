/** Colour grades as plain data: white balance, tone, grain, letterboxes and look-up tables. */
@NullMarked
package spindrift.core.grade;

import org.jspecify.annotations.NullMarked;
