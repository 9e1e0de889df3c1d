/** The commands check, merge, approve, compare and measure: the command line of {@code golden-frames}. */
@NullMarked
package spindrift.cli.golden;

import org.jspecify.annotations.NullMarked;
