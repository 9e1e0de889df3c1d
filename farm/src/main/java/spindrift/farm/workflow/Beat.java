package spindrift.farm.workflow;

/** What a heartbeat says: who has a chunk, and what they are doing, such as {@code frame 12}. */
public record Beat(String node, String doing) {}
