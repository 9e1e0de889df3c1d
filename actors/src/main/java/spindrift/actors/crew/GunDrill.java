package spindrift.actors.crew;

import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.state.GunState;
import spindrift.core.math.Scalars;

/**
 * How far a gun's crew have got with their drill.
 *
 * @param bracing from 0 to 1, how far they lean away from the shot
 * @param loading from 0 to 1 while the gun is sponged and rammed
 * @param runningOut from 0 to 1 while it is hauled out
 */
record GunDrill(double bracing, double loading, double runningOut) {
    /** How long before a shot the crew stand clear. */
    private static final double WARNING_S = 0.9;

    private static final double RUN_OUT_S = 2;

    /** The least time in which the crew go through the motions of loading. */
    private static final double QUICKEST_LOADING_S = 3;

    static GunDrill of(GunPlace gun, double sceneS) {
        GunState now = gun.stateAt(sceneS);
        double bracing = Math.max(bracing(now, sceneS), bracing(gun.stateAt(sceneS + WARNING_S), sceneS));
        return now.firedS()
                .map(firedS -> {
                    double fromS = firedS + 0.5;
                    double loadingS = now.loadedS() - RUN_OUT_S + 0.5 - fromS;
                    double outS = Math.max(now.loadedS() - RUN_OUT_S - 0.5, firedS);
                    return new GunDrill(
                            bracing,
                            loadingS < QUICKEST_LOADING_S ? 0 : Scalars.clamp((sceneS - fromS) / loadingS, 0, 1),
                            Scalars.clamp((sceneS - outS) / (now.loadedS() - outS), 0, 1));
                })
                .orElse(new GunDrill(bracing, 0, 0));
    }

    private static double bracing(GunState gun, double sceneS) {
        return gun.firedS()
                .map(firedS -> MotionCurves.plateau(-WARNING_S, -0.3, 0.3, 1.1, sceneS - firedS))
                .orElse(0.0);
    }
}
