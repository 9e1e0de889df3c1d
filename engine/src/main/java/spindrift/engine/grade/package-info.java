/** Colour grades as plain data: white balance, tone, grain, letterboxes and look-up tables. */
@NullMarked
package spindrift.engine.grade;

import org.jspecify.annotations.NullMarked;
