package spindrift.studio.scout;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.weather.Climate;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldTime;
import spindrift.world.weather.MarineConditions;

/** Scores one island at one moment: whether it has a backdrop, and how good an image that makes. */
final class ViewScorer {
    /** The least intensity of a storm backdrop. A weaker cell has hardly any thunderhead or shelf cloud. */
    static final double MIN_STORM = 0.6;

    // The distances of a storm backdrop. A nearer one fills the sky, and a further one is lost in haze.
    private static final double NEAREST_STORM_M = 6500;
    private static final double BEST_STORM_M = 11_000;
    private static final double FURTHEST_STORM_M = 18_000;

    /** The most storm over the island or the camera, or unrequested fog, that leaves the view usable. */
    private static final double MAX_OBSCURING = 0.1;

    private static final double MIN_FOG = 0.35;

    // The least, best and greatest fractions of an island that fog banks cover. More would hide it.
    private static final double MIN_FOG_COVER = 0.15;
    private static final double BEST_FOG_COVER = 0.35;
    private static final double MAX_FOG_COVER = 0.6;

    private static final double CLEAR_COVER = 0.2;
    private static final double BEST_COVER = 0.3;

    /** The highest sun that is still in the frame. */
    private static final double HIGHEST_BACKLIGHT_DEG = 12;

    /** The sun's elevation at which clouds have the most colour. */
    private static final double GOLDEN_DEG = 3;

    /** The sun's elevation at which land shows the most relief and is still bright. */
    private static final double RAKING_DEG = 18;

    /** The best angle from the view to the light. Light from the side and slightly behind shows relief. */
    private static final double BEST_LIGHT_DEG = 115;

    private final long seed;
    private final NamedIsland island;
    private final List<NamedIsland> neighbours;
    private final WorldTime moment;
    private final SunAndMoon sunAndMoon;
    private final double cloudCover;
    private final double fog;
    private final List<StormCell> storms;

    /** Samples the weather. {@code neighbours} are the other islands that a camera might be on or behind. */
    ViewScorer(long seed, NamedIsland island, List<NamedIsland> neighbours, WorldTime moment) {
        this.seed = seed;
        this.island = island;
        this.neighbours = neighbours;
        this.moment = moment;
        double skyS = (double) moment.seconds();
        Climate climate = new Climate(seed);
        sunAndMoon = SunAndMoon.at(skyS);
        cloudCover = climate.at(skyS, island.centreM()).cloudCover();
        fog = climate.fog(skyS, island.centreM());
        storms = new StormField(seed).within(island.centreM(), FURTHEST_STORM_M, skyS);
    }

    Stream<ScoutMatch> matches(Backdrop backdrop) {
        if (backdrop == Backdrop.FOG ? fog < MIN_FOG : fog > MAX_OBSCURING) {
            return Stream.empty();
        }
        double sunDeg = sunAndMoon.sun().elevationDeg();
        return switch (backdrop) {
            case ANY -> lit(backdrop, 1);
            case FOG -> lit(backdrop, 1).flatMap(this::amongFogBanks);
            case CLEAR ->
                cloudCover <= CLEAR_COVER && storms.stream().allMatch(cell -> cell.intensity() < 3 * MAX_OBSCURING)
                        ? lit(backdrop, closeness(cloudCover, 0, 2 * CLEAR_COVER))
                        : Stream.empty();
            case SUN ->
                sunDeg > 0 && sunDeg <= HIGHEST_BACKLIGHT_DEG && sunlight() > 0.5
                        ? framed(backdrop, lightBearingDeg(), Optional.empty(), closeness(sunDeg, GOLDEN_DEG, 10))
                        : Stream.empty();
            case STORM -> storms.stream().flatMap(this::inFrontOf);
        };
    }

    private Stream<ScoutMatch> lit(Backdrop backdrop, double baseScore) {
        // At night, only what is silhouetted against the moon shows its shape.
        double turnDeg = isNight() ? 0 : island.spec().seed() % 2 == 0 ? BEST_LIGHT_DEG : -BEST_LIGHT_DEG;
        double score = baseScore * closeness(light().elevationDeg(), RAKING_DEG, 45);
        return framed(backdrop, lightBearingDeg() + turnDeg, Optional.empty(), score);
    }

    /** Keeps a match if fog banks touch the island, but leave part of it and the line of sight clear. */
    private Stream<ScoutMatch> amongFogBanks(ScoutMatch match) {
        Fog banks = MarineConditions.naturalFog(seed, (double) moment.seconds() / WorldTime.HOUR_S, island.centreM());
        double fogCover = IntStream.range(0, 12)
                .mapToObj(hour ->
                        Vec2.ofBearing(30.0 * hour).times(island.spec().radiusM() * (hour % 2 == 0 ? 0.9 : 0.45)))
                .mapToDouble(offM -> banks.bankAt(island.centreM().plus(offM)))
                .average()
                .orElseThrow();
        double between = banks.bankAt(
                island.centreM().plus(match.framing().startM().flat().times(0.5)));
        return fogCover < MIN_FOG_COVER || fogCover > MAX_FOG_COVER || between > MAX_FOG_COVER
                ? Stream.empty()
                : Stream.of(match.scaledBy(closeness(fogCover, BEST_FOG_COVER, 0.3) * (1 - between)));
    }

    private Stream<ScoutMatch> inFrontOf(StormCell cell) {
        Vec2 toStormM = cell.centreM().minus(island.centreM());
        double distanceM = toStormM.length();
        if (cell.intensity() < MIN_STORM || distanceM < NEAREST_STORM_M || distanceM > FURTHEST_STORM_M) {
            return Stream.empty();
        }
        // A storm looks wide from its front or back, and narrow from its end.
        double broadside = Math.abs(cell.facing().dot(toStormM)) / distanceM;
        double baseScore = cell.intensity()
                * closeness(distanceM, BEST_STORM_M, 8000)
                * Scalars.mix(0.6, 1, closeness(light().elevationDeg(), GOLDEN_DEG, 4))
                * Scalars.mix(0.75, 1, broadside);
        return framed(Backdrop.STORM, toStormM.bearingDeg(), Optional.of(cell), baseScore);
    }

    private Stream<ScoutMatch> framed(
            Backdrop backdrop, double bearingDeg, Optional<StormCell> storm, double baseScore) {
        // The island goes on the side that the light comes from, clear of the storm's shadow.
        int side = Math.IEEEremainder(lightBearingDeg() - bearingDeg, 360) > 0 ? -1 : 1;
        IslandSpec spec = island.spec();
        IslandFraming framing = IslandFraming.towards(spec, bearingDeg, side, backdrop);
        Vec2 eyeM = island.centreM().plus(framing.startM().flat());
        if (stormAt(eyeM) > MAX_OBSCURING
                || stormAt(island.centreM()) > MAX_OBSCURING
                || neighbours.stream()
                        .anyMatch(other -> other.distanceM(eyeM) < other.spec().halfExtentM())) {
            return Stream.empty();
        }
        double sky = backdrop == Backdrop.CLEAR ? 1 : closeness(cloudCover, BEST_COVER, 0.4);
        double size = Scalars.mix(0.8, 1, Scalars.smoothstep(150, 450, spec.radiusM()));
        double shape = spec.recipe() == Recipe.PLAIN ? 0.9 : 1;
        double score = baseScore * sky * size * shape * Scalars.mix(0.5, 1, sunlight());
        return Stream.of(new ScoutMatch(island, moment, storm, framing, score));
    }

    /** Returns the fraction of the sun's light, or of a full moon's, that reaches the island past the storms. */
    private double sunlight() {
        Vec2 towards = Vec2.ofBearing(lightBearingDeg());
        double shade = IntStream.rangeClosed(1, 8)
                .mapToDouble(step -> stormAt(island.centreM().plus(towards.times(2000.0 * step))))
                .max()
                .orElse(0);
        double moonlight = sunAndMoon.moonLitFraction()
                * Scalars.smoothstep(0, 0.1, sunAndMoon.moon().y());
        return (isNight() ? moonlight : 1) * (1 - Scalars.smoothstep(0.1, 0.5, shade));
    }

    private double stormAt(Vec2 placeM) {
        return storms.stream()
                .mapToDouble(cell -> cell.intensityAt(placeM))
                .max()
                .orElse(0);
    }

    private boolean isNight() {
        return sunAndMoon.sun().y() < 0;
    }

    private Vec3 light() {
        return isNight() ? sunAndMoon.moon() : sunAndMoon.sun();
    }

    private double lightBearingDeg() {
        return light().flat().bearingDeg();
    }

    /** Returns a score that is 1 at the best value, and 0.5 at one spread from it. */
    private static double closeness(double value, double best, double spread) {
        double off = (value - best) / spread;
        return 1 / (1 + off * off);
    }
}
