/**
 * The spindrift command's entry point.
 * It wires the process (streams, signals, exit code) to the commands.
 */
@NullMarked
package spindrift.cli;

import org.jspecify.annotations.NullMarked;
