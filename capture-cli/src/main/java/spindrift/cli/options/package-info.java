/** The flags that several commands share, and the parsers of their values. */
@NullMarked
package spindrift.cli.options;

import org.jspecify.annotations.NullMarked;
