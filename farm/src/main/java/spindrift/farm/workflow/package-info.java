/**
 * The Temporal workflow of a job, its activities, and the small records that pass between them. The records only name
 * things in the store.
 */
@NullMarked
package spindrift.farm.workflow;

import org.jspecify.annotations.NullMarked;
