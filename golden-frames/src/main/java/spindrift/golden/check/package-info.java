/**
 * Checks rendered frames against baselines, leaves them in a report folder, and approves them from there.
 * It is handed frames and never renders. Only approving writes a baseline.
 */
@NullMarked
package spindrift.golden.check;

import org.jspecify.annotations.NullMarked;
