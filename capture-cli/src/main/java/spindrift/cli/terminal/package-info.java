/** Results on standard output, as text or JSON; progress and errors on standard error; and exit codes. */
@NullMarked
package spindrift.cli.terminal;

import org.jspecify.annotations.NullMarked;
