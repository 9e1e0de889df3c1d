package spindrift.actors.spec;

import spindrift.core.limit.Limit;

/** The allowed ranges for ships, props and wildlife. */
public final class ActorLimits {
    public static final Limit ANIMALS = new Limit("The count of a flock or school", 1, 500, "");
    public static final Limit FLOCK_RADIUS = new Limit("A flock's radius", 15, 500, " m");
    public static final Limit FLOCK_HEIGHT = new Limit("A flock's height", 3, 500, " m");
    public static final Limit ROOSTING = new Limit("The share of time spent roosting", 0, 1, "");
    public static final Limit SWIMMING_SPEED = new Limit("A swimming speed", 0.05, 20, " m/s");
    public static final Limit LEVIATHAN_LENGTH = new Limit("A leviathan's length", 10, 300, " m");
    public static final Limit LEVIATHAN_TURN = new Limit("A leviathan's turn", -180, 180, " degrees");
    public static final Limit SCHOOL_RADIUS = new Limit("A school's radius", 2, 50, " m");
    public static final Limit SCHOOL_DEPTH = new Limit("A school's depth", 0.5, 30, " m");
    public static final Limit FISH_LENGTH = new Limit("A fish's length", 0.05, 2, " m");
    public static final Limit MODEL_SCALE = new Limit("A model's scale", 0.0001, 10_000, "");
    public static final Limit MODEL_LIFT = new Limit("A model's lift", -1000, 1000, " m");
    public static final Limit HULL_LENGTH = new Limit("A hull's length", 0.2, 400, " m");
    public static final Limit SHIP_SPEED = new Limit("A ship's speed", -10, 40, " m/s");
    public static final Limit THROTTLE = new Limit("The throttle", -1, 1, "");
    public static final Limit RUDDER = new Limit("The rudder", -1, 1, "");
    public static final Limit ANIMATION_START = new Limit("The start in an animation", 0, 10_000_000, " s");

    private ActorLimits() {}
}
