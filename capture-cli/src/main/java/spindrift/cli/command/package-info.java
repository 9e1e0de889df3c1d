/**
 * One class for each command, and the flags that they share.
 * A command reads its flags, calls the modules that do the work, and words the result.
 */
@NullMarked
package spindrift.cli.command;

import org.jspecify.annotations.NullMarked;
