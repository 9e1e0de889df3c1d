package spindrift.actors.state;

/**
 * One ship's simulated state at any time, for drawing and sound. A condition and the gunfire are those of the first
 * tick at or after the time, so they may hold an event that is up to a tick in the future.
 */
public interface ShipHistory {
    /** Returns the ship's index among the scene's floating bodies. */
    int id();

    /** Returns the motion at the nearest tick. */
    PlanarMotion motionNear(double sceneS);

    /** Returns the state of the sails, between ticks. */
    SailState sailsAt(double sceneS);

    ShipCondition conditionAt(double sceneS);

    /** Returns the balls of all the scene's ships. */
    Gunfire gunfireAt(double sceneS);
}
