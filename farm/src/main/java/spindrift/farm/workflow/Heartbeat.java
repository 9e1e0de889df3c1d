package spindrift.farm.workflow;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A heartbeat's details: the node that has a chunk, and its current step, such as {@code frame 12}. */
public record Heartbeat(String node, @JsonProperty("doing") String step) {}
