package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;

/** The activities that tell a workflow whether its pin has a worker. A node answers them even while it renders. */
@ActivityInterface
public interface PresenceCheck {
    /**
     * Always fails, and is retried. It therefore ends only when no node takes it in time, and adds nothing to the
     * workflow's history until then.
     */
    void watchPresence();

    void confirmPresence();
}
