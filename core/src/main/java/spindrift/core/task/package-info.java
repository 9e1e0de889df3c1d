/** Cancelling a slow task, and following its progress. */
@NullMarked
package spindrift.core.task;

import org.jspecify.annotations.NullMarked;
