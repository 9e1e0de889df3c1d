package spindrift.farm.workflow;

import java.util.UUID;

/** The kind of node that does all of one run of a job, and how many chunks that is. */
public record Pin(NodeCard node, UUID run, int chunks) {}
