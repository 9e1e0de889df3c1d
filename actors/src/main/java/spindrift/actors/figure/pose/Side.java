package spindrift.actors.figure.pose;

/** A side of the body. */
public enum Side {
    LEFT,
    RIGHT;

    /** Returns the sign of x on this side. */
    public int sign() {
        return this == RIGHT ? 1 : -1;
    }

    public Side other() {
        return this == RIGHT ? LEFT : RIGHT;
    }
}
