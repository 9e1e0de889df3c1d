package spindrift.engine.gl;

/** Which side of a mesh's triangles is drawn. */
public enum Facing {
    FRONT,
    /** The side that shows of a mesh that has been mirrored. */
    BACK
}
