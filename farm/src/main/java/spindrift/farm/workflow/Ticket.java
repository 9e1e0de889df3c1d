package spindrift.farm.workflow;

import spindrift.farm.store.JobId;

/**
 * A job, and how it is to be scheduled.
 *
 * @param store the id of the store that holds it
 * @param script its name, for people
 */
public record Ticket(JobId job, String store, String script, long frames, Terms terms) {}
