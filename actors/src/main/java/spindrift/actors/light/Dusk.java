package spindrift.actors.light;

import spindrift.actors.entity.ActorEnvironment;
import spindrift.core.math.Scalars;

/** Switches built-in lamps on as the sun sets. */
public final class Dusk {
    /** The sines of the sun's elevation between which lamps fade on. */
    private static final double LAMPS_OUT = 0.1;

    private static final double LAMPS_LIT = -0.02;

    private Dusk() {}

    /** Returns the brightness of lamps, from 0 by day to 1 at night. */
    public static double lampLevel(ActorEnvironment environment, double sceneS) {
        return Scalars.smoothstep(LAMPS_OUT, LAMPS_LIT, environment.sunHeight(sceneS));
    }
}
