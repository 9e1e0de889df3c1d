package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;

/** The activities that show whether a job's pinned kind of node has a worker. Nodes answer even while busy. */
@ActivityInterface
public interface PresenceCheck {
    /** Always fails and is retried, adding nothing to the history. So it ends only when no node takes it in time. */
    void watchPresence();

    void confirmPresence();
}
