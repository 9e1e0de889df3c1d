/** The entry points. They connect the process's streams, signals and exit code to the commands. */
@NullMarked
package spindrift.cli;

import org.jspecify.annotations.NullMarked;
