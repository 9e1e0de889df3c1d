package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.WeatherMap;

/**
 * Places clouds over an endless sky. Each kind has a grid of sites that drifts with the wind. Each site has a cover
 * threshold at which its cloud begins to grow, so the sky changes smoothly with cover. Thresholds oscillate, so clouds
 * form and fade. Clouds also fade near a storm, which has its own.
 *
 * @param windRunM how far the wind has carried the air
 */
public record CloudField(long seed, double skyS, double cover, Vec2 windRunM, List<StormCell> storms) {
    /** The amplitude of a site's threshold, and the shortest and longest periods of its oscillation. */
    private static final double THRESHOLD_AMPLITUDE = 0.07;

    private static final double SHORTEST_LIFE_S = 1500;
    private static final double LONGEST_LIFE_S = 3600;

    private static final double BASE_M = 950;
    /** A cloud grows to its full size over this much cover. */
    private static final double GROWTH = 0.14;
    /** Clouds gather in groups about this far apart. */
    private static final double GROUP_M = 8000;
    /** A cloud fades out where a larger one is nearer than this fraction of the sum of their radii. */
    private static final double MIN_SPACING = 0.72;

    /** A candidate position for a cloud, in the frame that drifts with the wind. */
    private record CloudSite(CloudKind kind, long hash, Vec2 placeM, double scale, double growth) {}

    public CloudField {
        storms = List.copyOf(storms);
    }

    public static CloudField of(long seed, double skyS, WeatherMap weather, Vec2 windRunM) {
        return new CloudField(seed, skyS, weather.calm().cloudCover(), windRunM, weather.storms());
    }

    /** Returns every cloud within its kind's draw distance of a world position. */
    public List<Cloud> around(Vec2 worldM) {
        Map<Long, CloudSite> known = new ConcurrentHashMap<>();
        Stream<Cloud> ofStorms = stormClouds()
                .filter(cloud -> cloud.baseM().flat().distanceTo(worldM)
                        < cloud.shape().kind().drawDistanceM());
        List<CloudSite> sites = CloudKind.FAIR.parallelStream()
                .flatMap(kind -> sites(kind, worldM.minus(windRunM), kind.drawDistanceM(), known).stream())
                .toList();
        return Stream.concat(cloudsOf(sites.parallelStream(), known).toList().stream(), ofStorms)
                .toList();
    }

    public Stream<Cloud> stormClouds() {
        return storms.stream().flatMap(cell -> StormClouds.of(cell).stream());
    }

    public Stream<Cloud> within(CloudKind kind, Vec2 worldM, double reachM) {
        Map<Long, CloudSite> known = new HashMap<>();
        return cloudsOf(sites(kind, worldM.minus(windRunM), reachM, known).stream(), known);
    }

    /** {@code known} holds the sites that are worked out so far, by hash. Many small clouds ask for each large one. */
    private Stream<Cloud> cloudsOf(Stream<CloudSite> sites, Map<Long, CloudSite> known) {
        return sites.map(site -> cloudOf(site, known)).filter(cloud -> cloud.density() > 0);
    }

    private List<CloudSite> sites(CloudKind kind, Vec2 middleM, double reachM, Map<Long, CloudSite> known) {
        List<CloudSite> sites = new ArrayList<>();
        long kindSeed = Hash.of(seed, kind.name());
        long lastColumn = square(kind, middleM.x() + reachM);
        for (long row = square(kind, middleM.z() - reachM); row <= square(kind, middleM.z() + reachM); row++) {
            for (long column = square(kind, middleM.x() - reachM); column <= lastColumn; column++) {
                long hash = Hash.of(kindSeed, column, row);
                Vec2 place = new Vec2(column + random(hash, "x", 0.15, 0.85), row + random(hash, "z", 0.15, 0.85))
                        .times(kind.siteM());
                if (place.distanceTo(middleM) < reachM) {
                    CloudSite site = known.computeIfAbsent(hash, unused -> siteAt(kind, hash, place));
                    if (site.growth > 0) {
                        sites.add(site);
                    }
                }
            }
        }
        return sites;
    }

    private CloudSite siteAt(CloudKind kind, long hash, Vec2 placeM) {
        return new CloudSite(
                kind, hash, placeM, kind.scaleOf(random(hash, "size", 0, 1), cover), growthAt(kind, hash, placeM));
    }

    private static long square(CloudKind kind, double coordinateM) {
        return (long) Math.floor(coordinateM / kind.siteM());
    }

    private double growthAt(CloudKind kind, long hash, Vec2 placeM) {
        double group =
                Noise.gradient((int) Hash.of(seed, "cloud groups"), placeM.x() / GROUP_M, placeM.z() / GROUP_M, 0.5);
        double rank = Math.max(random(hash, "threshold", -0.1, 1) + 0.45 * group, 0);
        double cycle = skyS / random(hash, "life", SHORTEST_LIFE_S, LONGEST_LIFE_S) + random(hash, "age", 0, 1);
        // The oscillation fades out for a clear sky and an overcast one, which must stay so.
        double swing = THRESHOLD_AMPLITUDE * Scalars.smoothstep(0, 0.15, cover) * Scalars.smoothstep(1, 0.85, cover);
        double threshold = kind.coverThreshold(rank) + swing * (4 * Math.abs(Scalars.fract(cycle) - 0.5) - 1);
        return Scalars.smoothstep(threshold, threshold + GROWTH, cover);
    }

    private Cloud cloudOf(CloudSite site, Map<Long, CloudSite> known) {
        double growth = site.growth * spacingFactor(site, known) * clearOfStorms(site);
        double overcast = Scalars.smoothstep(0.5, 1, cover);
        double baseM = site.kind == CloudKind.SCRAP
                ? BASE_M + random(site.hash, "base", -260, -170) - 130 * overcast
                : BASE_M + random(site.hash, "base", -30, 30) - 100 * overcast;
        return new Cloud(
                new CloudShapeId(site.kind, (int) random(site.hash, "shape", 0, site.kind.shapes())),
                site.kind == CloudKind.SCRAP ? CloudLayer.LOW : CloudLayer.HEAPED,
                site.placeM.plus(windRunM).atHeight(baseM),
                site.scale * Scalars.mix(0.4, 1, growth),
                random(site.hash, "stretch", 0.85, 1.15) * (site.kind == CloudKind.BANK ? 1 : 1 - 0.2 * overcast),
                Cloud.UNTURNED,
                Scalars.smoothstep(0.02, 0.4, growth),
                stormShadeAt(site.placeM.plus(windRunM)),
                false,
                new Vec3(random(site.hash, "u", 0, 1), random(site.hash, "v", 0, 1), random(site.hash, "w", 0, 1)));
    }

    /** Returns how far storms shade a cloud at a world position. */
    private double stormShadeAt(Vec2 worldM) {
        return storms.stream()
                .mapToDouble(cell -> 0.85
                        * Scalars.smoothstep(0.3, 0.9, cell.intensity())
                        * Scalars.smoothstep(8, 3, cell.radiiTo(worldM)))
                .reduce(0, Math::max);
    }

    private double clearOfStorms(CloudSite site) {
        double clear = 1;
        for (StormCell cell : storms) {
            double radii = cell.radiiTo(site.placeM.plus(windRunM)) / cell.spread();
            double near = site.kind == CloudKind.BANK
                    ? Scalars.smoothstep(1.5, 0.9, radii)
                    : Scalars.smoothstep(2.9, 1.9, radii);
            clear *= 1 - Scalars.smoothstep(0, 0.4, cell.intensity()) * near;
        }
        return clear;
    }

    /** Returns a factor that falls from 1 to 0 as a larger cloud grows over the site. */
    private double spacingFactor(CloudSite site, Map<Long, CloudSite> known) {
        double room = 1;
        double radiusM = site.kind.radiusM() * site.scale;
        for (CloudKind larger : site.kind.suppressedBy()) {
            for (CloudSite other : sites(larger, site.placeM, radiusM + 2 * larger.radiusM(), known)) {
                double gapM = MIN_SPACING * (radiusM + larger.radiusM() * other.scale);
                room *= 1 - other.growth * Scalars.smoothstep(gapM, 0.8 * gapM, other.placeM.distanceTo(site.placeM));
            }
        }
        return room;
    }

    private static double random(long hash, String purpose, double low, double high) {
        return Scalars.mix(low, high, Hash.unit(Hash.of(hash, purpose)));
    }
}
