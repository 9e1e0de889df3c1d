/**
 * What the user sees: results on standard output, as text or one JSON object;
 * progress and errors on standard error; and the exit code.
 */
@NullMarked
package spindrift.cli.terminal;

import org.jspecify.annotations.NullMarked;
