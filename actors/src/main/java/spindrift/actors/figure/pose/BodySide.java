package spindrift.actors.figure.pose;

/** A side of the body. */
public enum BodySide {
    LEFT,
    RIGHT;

    /** Returns the sign of x on this side. */
    public int sign() {
        return this == RIGHT ? 1 : -1;
    }

    /** Returns 0 for the left and 1 for the right. */
    public int index() {
        return this == RIGHT ? 1 : 0;
    }

    public BodySide other() {
        return this == RIGHT ? LEFT : RIGHT;
    }
}
