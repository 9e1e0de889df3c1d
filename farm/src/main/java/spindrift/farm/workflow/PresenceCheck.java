package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;

/** The activities that show whether a job's pinned kind of node has a worker. Nodes answer even while busy. */
@ActivityInterface
public interface PresenceCheck {
    /**
     * Always fails, and is retried. It therefore ends only when no node takes it in time, and adds nothing to the
     * workflow's history until then.
     */
    void watchPresence();

    void confirmPresence();
}
