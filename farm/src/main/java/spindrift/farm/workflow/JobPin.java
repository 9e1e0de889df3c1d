package spindrift.farm.workflow;

import java.util.UUID;

/** Pins one run of a job to one kind of node, so that all its frames match, and gives its number of chunks. */
public record JobPin(NodeInfo node, UUID run, int chunks) {}
