package spindrift.studio.scout;

import spindrift.core.camera.CameraPose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/** A drift past an off-centre island, with the horizon low. Positions are relative to the island's centre. */
public record IslandFraming(Vec3 startM, Vec3 endM, double yawDeg, double pitchDeg, double lensMm) {
    /** A storm is far larger than an island, and takes a wider lens and more sky. */
    private static final double STORM_LENS_MM = 28;

    private static final double DEFAULT_LENS_MM = 35;
    private static final double STORM_PITCH_DEG = 6;
    private static final double DEFAULT_PITCH_DEG = 3;

    /** The greatest angle of the near shore below the frame's centre. The frame's edge is at 16 degrees or more. */
    private static final double LOWEST_SHORE_DEG = 14;

    /** The fraction of the frame's width that the island's diameter fills. */
    private static final double FILL = 0.62;

    /** The island's angle from the frame's centre. The backdrop lies about as far to the other side. */
    private static final double ASIDE_DEG = 5;

    // Camera heights and drift, in island radii.
    private static final double DEFAULT_HEIGHT = 0.16;
    private static final double ATOLL_HEIGHT = 0.32;
    private static final double DRIFT = 0.07;

    /** The least camera height in fog, which clears its densest layer. */
    private static final double FOG_HEIGHT_M = 85;

    /** Returns a camera that looks past an island along a bearing. Side 1 puts the island left, and -1 right. */
    static IslandFraming towards(IslandSpec island, double bearingDeg, int side, Backdrop backdrop) {
        boolean stormy = backdrop == Backdrop.STORM;
        double lensMm = stormy ? STORM_LENS_MM : DEFAULT_LENS_MM;
        double radiusM = island.radiusM();
        double distanceM = radiusM / FILL * lensMm / (CameraPose.SENSOR_WIDTH_MM / 2);
        double heightM = radiusM * (island.recipe() == Recipe.ATOLL ? ATOLL_HEIGHT : DEFAULT_HEIGHT);
        Vec2 ahead = Vec2.ofBearing(bearingDeg - 2 * side * ASIDE_DEG);
        Vec2 eyeM = ahead.times(-distanceM);
        Vec2 driftM = ahead.turnedLeft().times(side).plus(ahead.times(0.6)).times(DRIFT * radiusM);
        double upM = Math.rint(backdrop == Backdrop.FOG ? Math.max(heightM, FOG_HEIGHT_M) : heightM);
        double shoreDeg = new Vec3(distanceM - radiusM, upM, 0).elevationDeg();
        return new IslandFraming(
                rounded(eyeM.minus(driftM)).atHeight(upM),
                rounded(eyeM.plus(driftM)).atHeight(upM),
                Scalars.wrapDegrees(Math.rint(bearingDeg - side * ASIDE_DEG)),
                stormy ? STORM_PITCH_DEG : Math.min(DEFAULT_PITCH_DEG, Math.floor(LOWEST_SHORE_DEG - shoreDeg)),
                lensMm);
    }

    private static Vec2 rounded(Vec2 metres) {
        return new Vec2(Math.rint(metres.x()), Math.rint(metres.z()));
    }
}
