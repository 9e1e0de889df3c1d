package spindrift.terrain.island;

/** The macro shapes of islands. */
public enum Recipe {
    PLAIN,
    CRESCENT,
    ISTHMUS,
    MESA,
    ATOLL,
    SPIRE,
    ARCH
}
