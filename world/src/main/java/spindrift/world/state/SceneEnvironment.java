package spindrift.world.state;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.entity.WaterQuery;
import spindrift.core.cache.Recent;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.SeabedSample;
import spindrift.ocean.surface.WaterSurface;
import spindrift.ocean.surface.WaveComponents;
import spindrift.sky.atmosphere.Sun;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.cook.CoarseHeightfield;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.ground.WaveShelter;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.weather.MarineConditions;
import spindrift.world.weather.SceneWeather;

/** A scene's environment with its action and sky clocks equal, so that every shot of it shares one simulation. */
public final class SceneEnvironment implements ActorEnvironment {
    /** The number of largest wave modes that move a hull. */
    private static final int HULL_MODES = 400;

    /** The interval at which the sea state is sampled. Times between are blended. */
    private static final double KNOT_S = 2;

    /** The wind cache's size. Every frame reads the wind at the emission time of each smoke puff. */
    private static final int WINDS_KEPT = 2048;

    /** The frames to cache. In a time-lapse each has its own sea, which a mounted camera reads several times. */
    private static final int FRAMES_KEPT = 1024;

    private static final int INVERSION_STEPS = 2;

    /** The side of the grid squares for which nearby islands are cached. */
    private static final double SQUARE_M = 2000;

    /** The estimate of the seabed has been seen 4.5 m too deep. Below this depth that cannot matter to a keel. */
    private static final double SHALLOWS_M = 12;

    private static final Recent<IslandSpec, CoarseHeightfield> SOUNDINGS = new Recent<>(16, CoarseHeightfield::of);
    private static final Recent<IslandSpec, Grid> HEIGHTFIELDS = new Recent<>(8, IslandCooker::heightfield);

    /** The key of one water surface. A {@code held} sea state replaces the scene's own at every time. */
    private record SeaKey(double sceneS, boolean fine, Optional<SeaState> held) {}

    private record Probe(Vec2 restM, SeaKey moment) {}

    /** The scene's water in one unchanging sea state. */
    private record FrozenWater(SceneEnvironment setting, SeaState sea) implements WaterQuery {
        @Override
        public double waterHeightM(Vec2 atM, double sceneS) {
            return setting.heightM(atM, new SeaKey(sceneS, false, Optional.of(sea)));
        }

        @Override
        public Vec3 waterDisplacementM(Vec2 restM, double sceneS) {
            return setting.heldMoves.get(new Probe(restM, new SeaKey(sceneS, true, Optional.of(sea))));
        }
    }

    /** The surfaces for the sea states before and after a time, and the weight of the later one. */
    private record Blend(WaterSurface earlier, WaterSurface later, double share) {
        Vec3 of(Function<WaterSurface, Vec3> reading) {
            Vec3 first = reading.apply(earlier);
            return share == 0
                    ? first
                    : first.times(1 - share).plus(reading.apply(later).times(share));
        }
    }

    private final WorldScene scene;
    private final long seed;
    private final SceneWeather forecast;
    private final Recent<Long, SeaState> seas = new Recent<>(64, this::seaAt);
    private final Recent<SeaState, WaveComponents> allWaves = new Recent<>(24, WaveComponents::of);
    private final Recent<SeaState, WaveComponents> hullWaves =
            new Recent<>(FRAMES_KEPT, sea -> allWaves.get(sea).largest(HULL_MODES));
    private final Recent<Double, Vec2> winds = new Recent<>(WINDS_KEPT, this::windAt);
    private final Recent<SeaKey, Blend> blends = new Recent<>(8, this::blendAt);
    private final Recent<Probe, Vec3> heldMoves =
            new Recent<>(4 * FRAMES_KEPT, probe -> movedM(probe.restM, probe.moment));
    private final Recent<Vec2, List<Island>> squares = new Recent<>(16, this::islandsAbout);

    public SceneEnvironment(WorldScene scene, long seed) {
        this.scene = scene;
        this.seed = seed;
        forecast = new SceneWeather(seed, scene.start(), scene.locationM(), scene.weather());
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public Vec2 locationM() {
        return scene.locationM();
    }

    /** Returns this environment with the sea state, wind and sun of one time of the sky clock. */
    FrozenEnvironment frozenAt(Time skyTime) {
        MarineConditions conditions = forecast.conditionsAt(skyTime);
        return new FrozenEnvironment(
                this,
                new FrozenWater(this, conditions.sea()),
                conditions.weather().windMps(),
                sunHeight(skyTime.seconds()));
    }

    @Override
    public double waterHeightM(Vec2 atM, double sceneS) {
        return heightM(atM, new SeaKey(sceneS, false, Optional.empty()));
    }

    @Override
    public Vec3 waterDisplacementM(Vec2 restM, double sceneS) {
        return movedM(restM, new SeaKey(sceneS, true, Optional.empty()));
    }

    private double heightM(Vec2 atM, SeaKey moment) {
        SeabedSample shoal = shoalAt(atM);
        return blends.get(moment)
                .of(surface -> Vec3.UP.times(surface.heightAt(atM, anywhere -> shoal, INVERSION_STEPS)))
                .y();
    }

    private Vec3 movedM(Vec2 restM, SeaKey moment) {
        SeabedSample shoal = shoalAt(restM);
        return blends.get(moment).of(surface -> surface.displacement(restM, shoal));
    }

    private SeaState seaAt(long knot) {
        return forecast.conditionsAt(Time.ofSeconds(knot * KNOT_S)).sea();
    }

    private Blend blendAt(SeaKey moment) {
        long knot = (long) Math.floor(moment.sceneS / KNOT_S);
        Function<SeaState, WaterSurface> surface = sea -> new WaterSurface(
                seed,
                (moment.fine ? allWaves : hullWaves).get(sea),
                scene.start().seconds() + moment.sceneS);
        SeaState first = moment.held.orElseGet(() -> seas.get(knot));
        SeaState second = moment.held.orElseGet(() -> seas.get(knot + 1));
        WaterSurface earlier = surface.apply(first);
        return first.equals(second)
                ? new Blend(earlier, earlier, 0)
                : new Blend(earlier, surface.apply(second), moment.sceneS / KNOT_S - (double) knot);
    }

    @Override
    public double groundM(Vec2 atM) {
        return -shoalAt(atM).depthM();
    }

    @Override
    public double keelGroundM(Vec2 atM) {
        double estimateM = groundM(atM);
        return estimateM < -SHALLOWS_M ? estimateM : trueGroundM(atM);
    }

    @Override
    public double trueGroundM(Vec2 atM) {
        return islandsAt(atM)
                .mapToDouble(island -> HEIGHTFIELDS.get(island.spec()).at(atM.minus(island.centreM())))
                .max()
                .orElse(-SeabedSample.OPEN.depthM());
    }

    /** Returns the islands that reach a position. */
    private Stream<Island> islandsAt(Vec2 atM) {
        return squares
                .get(new Vec2(Math.rint(atM.x() / SQUARE_M), Math.rint(atM.z() / SQUARE_M)).times(SQUARE_M))
                .stream()
                .filter(island ->
                        atM.minus(island.centreM()).length() < island.spec().halfExtentM());
    }

    public SeabedSample shoalAt(Vec2 atM) {
        double depthM = SeabedSample.OPEN.depthM();
        double shelter = 0;
        for (Island island : islandsAt(atM).toList()) {
            Vec2 ownM = atM.minus(island.centreM());
            CoarseHeightfield sounding = SOUNDINGS.get(island.spec());
            depthM = Math.min(depthM, -sounding.heightM().at(ownM));
            shelter = Math.max(
                    shelter,
                    sounding.shelter().at(ownM)
                            * WaveShelter.edgeFade(ownM, island.spec().halfExtentM()));
        }
        return new SeabedSample(depthM, shelter);
    }

    private List<Island> islandsAbout(Vec2 middleM) {
        return new Archipelago(seed)
                .visibleFrom(middleM, List.copyOf(stagedIslands().values())).stream()
                        .filter(island -> island.centreM().minus(middleM).length()
                                < island.spec().halfExtentM() + SQUARE_M)
                        .toList();
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return winds.get(sceneS);
    }

    private Vec2 windAt(double sceneS) {
        return forecast.conditionsAt(Time.ofSeconds(sceneS)).weather().windMps();
    }

    @Override
    public double sunHeight(double sceneS) {
        return scene.heavens()
                .sun()
                .map(sun -> sun.directionAt(Math.max(sceneS, 0)))
                .orElse(Sun.directionAt(scene.start().seconds() + sceneS))
                .y();
    }

    private Map<String, Island> stagedIslands() {
        Map<String, Island> islands = new LinkedHashMap<>();
        scene.islands().forEach(staged -> islands.put(staged.name(), staged.placed(scene.locationM())));
        return islands;
    }
}
