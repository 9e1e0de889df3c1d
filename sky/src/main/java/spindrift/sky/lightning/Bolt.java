package spindrift.sky.lightning;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.cloud.CloudLayer;

/**
 * A lightning bolt that is lit at this instant, in world positions. It does not drift with the clouds.
 *
 * @param seed picks the channel's shape
 * @param topM where it leaves its cloud
 * @param glowCentreM where it lights a cloud from within
 * @param strength from 0 to 1, the peak
 */
@HashTag("Bolt")
public record Bolt(long seed, Vec2 groundPointM, Vec3 topM, Vec3 glowCentreM, double strength) {
    /** With no cloud this near its ground point, a bolt comes from the open sky. */
    private static final double FURTHEST_CLOUD_M = 3000;

    private static final double OPEN_SKY_M = 1600;

    /** The channel starts this far up inside its cloud. */
    private static final double ROOT_M = 90;

    /** Creates the bolt of a strike, from the nearest cloud. {@code sky} is the sky at the time of the strike. */
    public static Bolt of(Strike strike, CloudField sky, double strength) {
        Vec2 foot = strike.groundPointM();
        Stream<Cloud> fair = Stream.of(CloudKind.TOWER, CloudKind.BANK, CloudKind.HEAP)
                .flatMap(kind -> sky.within(kind, foot, FURTHEST_CLOUD_M));
        List<Cloud> near = Stream.concat(sky.stormClouds(), fair)
                .filter(cloud -> cloud.density() > 0.9 && cloud.layer() != CloudLayer.ANVILS)
                .filter(cloud -> cloud.shape().kind() != CloudKind.SCRAP)
                .toList();
        Vec3 top = nearest(near.stream().map(cloud -> cloud.interiorPointNear(foot, ROOT_M)), foot)
                .orElse(foot.atHeight(OPEN_SKY_M));
        Stream<Vec3> interiors = near.stream()
                .filter(cloud -> cloud.layer() == CloudLayer.HEAPED)
                .map(cloud -> cloud.interiorPointNear(top.flat(), 0.4 * cloud.radiusM()));
        Vec3 glowCentre = nearest(interiors, top.flat()).orElse(top);
        return new Bolt(strike.seed(), foot, top, glowCentre, strength);
    }

    /** Returns the point nearest to a position on the sea. The lowest cloud wins a near tie. */
    private static Optional<Vec3> nearest(Stream<Vec3> points, Vec2 toM) {
        return points.filter(point -> point.flat().distanceTo(toM) < FURTHEST_CLOUD_M)
                .min(Comparator.comparingDouble(point -> point.flat().distanceTo(toM) + point.y()));
    }
}
