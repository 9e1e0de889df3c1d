/** A job as Temporal schedules it: one workflow, its activities, and the small records that pass between them.
 * They hold only names of things in the store. */
@NullMarked
package spindrift.farm.workflow;

import org.jspecify.annotations.NullMarked;
