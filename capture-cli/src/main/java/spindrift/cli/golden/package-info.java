/**
 * The golden-frame commands: check, merge, approve, compare and measure. They read flags, load scripts and print
 * results, and {@code golden-frames} does the rest.
 */
@NullMarked
package spindrift.cli.golden;

import org.jspecify.annotations.NullMarked;
