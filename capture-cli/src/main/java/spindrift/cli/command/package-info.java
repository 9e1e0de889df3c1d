/** The top-level command and general subcommands. Each reads its flags, calls other modules, and prints a result. */
@NullMarked
package spindrift.cli.command;

import org.jspecify.annotations.NullMarked;
