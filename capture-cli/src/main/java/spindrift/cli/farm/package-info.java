/** The {@code farm} subcommands. Each reads its flags, calls the farm module, and formats the result. */
@NullMarked
package spindrift.cli.farm;

import org.jspecify.annotations.NullMarked;
