/** The bolts that are lit at an instant, and the forked channel of each, a function of its seed and its two ends. */
@NullMarked
package spindrift.sky.lightning;

import org.jspecify.annotations.NullMarked;
