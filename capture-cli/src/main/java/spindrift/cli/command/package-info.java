/**
 * The top-level command and the general subcommands, one class each. A command reads its flags, calls the modules that
 * do the work, and prints the result.
 */
@NullMarked
package spindrift.cli.command;

import org.jspecify.annotations.NullMarked;
