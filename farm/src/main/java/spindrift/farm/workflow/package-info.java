/** A job's Temporal workflow, its activities, and their small payloads, which only name things in the store. */
@NullMarked
package spindrift.farm.workflow;

import org.jspecify.annotations.NullMarked;
