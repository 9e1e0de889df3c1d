/**
 * Numbers that change smoothly over time, and their integrals.
 * A curve is plain data, and any time can be read from it without visiting earlier ones.
 */
@NullMarked
package spindrift.engine.curve;

import org.jspecify.annotations.NullMarked;
