/**
 * Runs a golden check on any frame source. {@link spindrift.golden.run.CheckRun} is the entry point: it renders a
 * suite's golden frames, has them compared, and publishes the report.
 */
@NullMarked
package spindrift.golden.run;

import org.jspecify.annotations.NullMarked;
