package spindrift.actors.boat;

import spindrift.actors.state.GunState;
import spindrift.core.math.Scalars;

/** The measurements of the standard gun, a nine-pounder on a truck carriage. */
public final class GunSize {
    public static final int MOST_PER_SIDE = 16;

    /** The height above the deck of the trunnions, about which the barrel is elevated. */
    public static final double TRUNNION_HEIGHT_M = 0.72;

    /** The distance from the trunnions to the muzzle. */
    public static final double MUZZLE_M = 1.25;

    /** How far a gun can be trained from the beam, towards the bow or the stern. */
    public static final double TRAVERSE_DEG = 35;

    private static final double RECOIL_M = 0.9;
    private static final double RECOIL_S = 0.09;
    private static final double RUN_OUT_S = 2;

    private GunSize() {}

    /** Returns how far inboard a standard gun stands. It recoils when it fires, and is run out once it is loaded. */
    public static double runInM(GunState gun, double sceneS) {
        return gun.firedS()
                .filter(firedS -> firedS < sceneS)
                .map(firedS -> RECOIL_M
                        * (1 - StrictMath.exp((firedS - sceneS) / RECOIL_S))
                        * Scalars.smoothstep(gun.loadedS(), Math.max(gun.loadedS() - RUN_OUT_S, firedS), sceneS))
                .orElse(0.0);
    }
}
