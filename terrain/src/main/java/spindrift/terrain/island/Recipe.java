package spindrift.terrain.island;

/** The overall shapes that an island can have. */
public enum Recipe {
    PLAIN,
    CRESCENT,
    ISTHMUS,
    MESA,
    ATOLL,
    SPIRE,
    ARCH
}
