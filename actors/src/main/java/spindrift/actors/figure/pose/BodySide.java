package spindrift.actors.figure.pose;

/** A side of the body. */
public enum BodySide {
    LEFT,
    RIGHT;

    /** Returns the sign of x on this side. */
    public int sign() {
        return this == RIGHT ? 1 : -1;
    }

    public BodySide other() {
        return this == RIGHT ? LEFT : RIGHT;
    }
}
