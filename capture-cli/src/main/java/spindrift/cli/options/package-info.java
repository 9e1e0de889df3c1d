/** The flags that several commands share, and how their values are read.
 * Each turns what was typed into what the modules take, or into a clear error. */
@NullMarked
package spindrift.cli.options;

import org.jspecify.annotations.NullMarked;
