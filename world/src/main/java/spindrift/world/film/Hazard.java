package spindrift.world.film;

import java.util.Locale;

/** What a camera is usually not meant to do, and a lint therefore looks for. */
public enum Hazard {
    /** The eye is inside an island. */
    GROUND,
    /** The eye is under the waves. */
    WATER,
    /** The view turns over or about from one frame to the next. */
    FLIP,
    /** The eye's velocity changes at a stroke. */
    JUMP,
    /** A held bolt is out of the picture. */
    LATCH;

    /** As scripts and reports spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
