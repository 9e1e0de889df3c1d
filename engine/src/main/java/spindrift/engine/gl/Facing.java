package spindrift.engine.gl;

/** Which side of a mesh's triangles is drawn. */
public enum Facing {
    FRONT,
    /** The visible side of a mirrored mesh. */
    BACK;

    public Facing opposite() {
        return this == FRONT ? BACK : FRONT;
    }
}
