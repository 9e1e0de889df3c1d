package spindrift.actors.lighthouse;

/** The finish of a lighthouse's tower. */
public enum TowerStyle {
    /** White, with painted bands. */
    BANDED,
    WHITE,
    /** Bare granite. */
    STONE
}
