package spindrift.sky.state;

import java.util.List;
import spindrift.core.camera.CameraPose;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.Weather;

/** The sky and the camera at a keyframe. The camera is relative to the world position {@code originM}. */
@HashTag("SkyKey")
public record SkyKey(double skyS, SkyState sky, Vec2 originM, CameraPose camera) {
    /** The heights of the lowest fair-weather cloud, and of the lowest under a storm. */
    public static final double LOWEST_CLOUD_M = 560;

    public static final double LOWEST_SCUD_M = 210;

    /** The eye stays this far under those, so that no cloud is around it. */
    private static final double MIN_HEADROOM_M = 150;

    /** Above this height, the order in which the layers of cloud are drawn starts to change. */
    private static final double HIGHEST_EYE_M = 350;

    /** A storm's low clouds lie within this many of its radii. */
    private static final double SCUD_RADII = 3;

    /** The largest angle, in radians, through which a cloud straight overhead may move between two keyframes. */
    private static final double MAX_PARALLAX = 0.04;

    /** The largest changes that a cross-fade hides. Cover and a storm's strength set the size of clouds. */
    private static final double MAX_SKY_STEP_S = 2;

    private static final double MAX_SUN_ANGLE = 0.002;
    private static final double MAX_GROWTH = 0.001;
    private static final double MAX_RAIN_OR_FOG = 0.02;
    private static final double MAX_WIND_MPS = 0.5;
    private static final double MAX_ZOOM = 0.1;

    SkyKey withBolts(List<Bolt> bolts) {
        return new SkyKey(skyS, sky.withBolts(bolts), originM, camera);
    }

    public Vec3 eyeM() {
        return camera.position().plus(originM.atHeight(0));
    }

    /** Returns whether the two skies are so alike that moving their clouds and cross-fading them shows no double image. */
    boolean isCloseTo(SkyKey other) {
        Weather calm = sky.weather().calm();
        Weather otherCalm = other.sky.weather().calm();
        SunAndMoon lights = sky.sunAndMoon();
        Vec3 windM = other.sky.windRunM().minus(sky.windRunM()).atHeight(0);
        return eyeM().y() < HIGHEST_EYE_M
                && Math.abs(other.skyS - skyS) < MAX_SKY_STEP_S
                && Math.abs(other.camera.lensMm() - camera.lensMm()) < MAX_ZOOM * camera.lensMm()
                && lights.sun().minus(other.sky.sunAndMoon().sun()).length() < MAX_SUN_ANGLE
                && lights.moon().minus(other.sky.sunAndMoon().moon()).length() < MAX_SUN_ANGLE
                && Math.abs(otherCalm.cloudCover() - calm.cloudCover()) < MAX_GROWTH
                && Math.abs(otherCalm.rain() - calm.rain()) < MAX_RAIN_OR_FOG
                && Math.abs(other.sky.weather().fog().strength()
                                - sky.weather().fog().strength())
                        < MAX_RAIN_OR_FOG
                && Math.abs(otherCalm.windSpeedMps() - calm.windSpeedMps()) < MAX_WIND_MPS
                && movesLittle(other, windM, LOWEST_CLOUD_M)
                && sky.weather().storms().stream().allMatch(storm -> changesLittle(storm, other));
    }

    private boolean changesLittle(StormCell storm, SkyKey other) {
        // A storm that is missing from the other sky has died, or has left the range at which it can be seen.
        StormCell then = other.sky.weather().find(storm).orElse(storm.withIntensity(0));
        if (storm.centreM().distanceTo(eyeM().flat()) > CloudKind.THUNDERHEAD.drawDistanceM()) {
            return true;
        }
        Vec3 driftM = then.centreM().minus(storm.centreM()).atHeight(0);
        return Math.abs(then.intensity() - storm.intensity()) < MAX_GROWTH
                && Math.abs(then.radiusM() - storm.radiusM()) < MAX_GROWTH * storm.radiusM()
                && movesLittle(
                        other, driftM, storm.radiiTo(eyeM().flat()) < SCUD_RADII ? LOWEST_SCUD_M : LOWEST_CLOUD_M);
    }

    /** Returns whether clouds at a height, which drift by some distance, move little as the eye sees them. */
    private boolean movesLittle(SkyKey other, Vec3 driftM, double cloudHeightM) {
        double headroomM = cloudHeightM - Math.max(eyeM().y(), other.eyeM().y());
        return headroomM > MIN_HEADROOM_M
                && other.eyeM().minus(eyeM()).minus(driftM).length() < MAX_PARALLAX * headroomM;
    }
}
