package spindrift.world.state;

import java.util.Optional;
import java.util.function.Function;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.ActorRegistry;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.entity.LocalWeather;
import spindrift.actors.entity.WaterQuery;
import spindrift.core.cache.Caches;
import spindrift.core.ground.SeabedSample;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.Shoaling;
import spindrift.ocean.surface.WaterSurface;
import spindrift.ocean.surface.WaveComponents;
import spindrift.sky.weather.WeatherMap;
import spindrift.terrain.query.IslandTerrain;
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
    private static final int CACHED_WINDS = 2048;

    /** The frames to cache. In a time-lapse each has its own sea, which a mounted camera reads several times. */
    private static final int CACHED_FRAMES = 1024;

    private static final int INVERSION_STEPS = 2;

    /** The key of one water surface. A {@code frozen} sea state replaces the scene's own at every time. */
    private record SeaKey(double sceneS, boolean fine, Optional<SeaState> frozen) {}

    private record Probe(Vec2 restM, SeaKey key) {}

    /** The scene's water in one unchanging sea state. */
    private record FrozenWater(SceneEnvironment environment, SeaState sea) implements WaterQuery {
        @Override
        public double waterHeightM(Vec2 atM, double sceneS) {
            return environment.heightM(atM, new SeaKey(sceneS, false, Optional.of(sea)));
        }

        @Override
        public Vec3 waterDisplacementM(Vec2 restM, double sceneS) {
            return environment.frozenDisplacements.apply(new Probe(restM, new SeaKey(sceneS, true, Optional.of(sea))));
        }
    }

    /** The surfaces for the sea states before and after a time, and the weight of the later one. */
    private record SurfaceBlend(WaterSurface earlier, WaterSurface later, double laterWeight) {
        Vec3 of(Function<WaterSurface, Vec3> reading) {
            Vec3 first = reading.apply(earlier);
            return laterWeight == 0
                    ? first
                    : first.times(1 - laterWeight).plus(reading.apply(later).times(laterWeight));
        }
    }

    private final WorldScene scene;
    private final long seed;
    private final SceneWeather weather;
    private final IslandTerrain terrain;
    private final ActorRegistry actors;
    private final Function<Long, SeaState> seas = Caches.memoize(64, this::seaAt);
    private final Function<SeaState, WaveComponents> hullWaves =
            Caches.memoize(CACHED_FRAMES, sea -> WaveComponents.largestOf(sea, HULL_MODES));
    private final Function<Double, Vec2> winds = Caches.memoize(CACHED_WINDS, this::windAt);
    private final Function<SeaKey, SurfaceBlend> blends = Caches.memoize(8, this::blendAt);
    private final Function<Probe, Vec3> frozenDisplacements =
            Caches.memoize(4 * CACHED_FRAMES, probe -> displacementM(probe.restM, probe.key));

    public SceneEnvironment(WorldScene scene, long seed) {
        this.scene = scene;
        this.seed = seed;
        weather = new SceneWeather(seed, scene.start(), scene.locationM(), scene.weather());
        terrain = IslandTerrain.ofWorld(new SceneIslands(scene, seed)::visibleFrom);
        actors = new ActorRegistry(scene.entities(), this);
    }

    @Override
    public long seed() {
        return seed;
    }

    @Override
    public ActorRegistry actors() {
        return actors;
    }

    @Override
    public Vec2 locationM() {
        return scene.locationM();
    }

    /** Returns this environment with the sea state, wind and sun of one time of the sky clock. */
    FrozenEnvironment frozenAt(Time skyTime) {
        MarineConditions conditions = weather.conditionsAt(skyTime);
        WaterQuery water = new FrozenWater(this, conditions.sea());
        Vec2 windMps = conditions.weather().windMps();
        return new FrozenEnvironment(seed, scene.locationM(), terrain, water, windMps, sunHeight(skyTime.seconds()));
    }

    @Override
    public double waterHeightM(Vec2 atM, double sceneS) {
        return heightM(atM, new SeaKey(sceneS, false, Optional.empty()));
    }

    @Override
    public Vec3 waterDisplacementM(Vec2 restM, double sceneS) {
        return displacementM(restM, new SeaKey(sceneS, true, Optional.empty()));
    }

    private double heightM(Vec2 atM, SeaKey key) {
        SeabedSample bed = terrain.seabedAt(atM, Detail.COARSE);
        return blends.apply(key)
                .of(surface -> Vec3.UP.times(surface.heightAt(atM, anywhere -> bed, INVERSION_STEPS)))
                .y();
    }

    private Vec3 displacementM(Vec2 restM, SeaKey key) {
        SeabedSample bed = terrain.seabedAt(restM, Detail.COARSE);
        return blends.apply(key).of(surface -> surface.displacement(restM, bed));
    }

    private SeaState seaAt(long knot) {
        return weather.conditionsAt(Time.ofSeconds(knot * KNOT_S)).sea();
    }

    private SurfaceBlend blendAt(SeaKey key) {
        long knot = (long) Math.floor(key.sceneS / KNOT_S);
        double worldS = scene.start().seconds() + key.sceneS;
        Function<SeaState, WaveComponents> waves = key.fine ? WaveComponents::of : hullWaves;
        SeaState first = key.frozen.orElseGet(() -> seas.apply(knot));
        SeaState second = key.frozen.orElseGet(() -> seas.apply(knot + 1));
        WaterSurface earlier = new WaterSurface(seed, waves.apply(first), worldS);
        if (first.equals(second)) {
            return new SurfaceBlend(earlier, earlier, 0);
        }
        WaterSurface later = new WaterSurface(seed, waves.apply(second), worldS);
        return new SurfaceBlend(earlier, later, key.sceneS / KNOT_S - (double) knot);
    }

    @Override
    public IslandTerrain terrain() {
        return terrain;
    }

    @Override
    public Vec2 windMps(double sceneS) {
        return winds.apply(sceneS);
    }

    private Vec2 windAt(double sceneS) {
        return weather.conditionsAt(Time.ofSeconds(sceneS)).weather().windMps();
    }

    /** The waves are those that the wind there raises, less what shallows and shelter take from them. */
    @Override
    public LocalWeather weatherAt(Vec2 atM, double sceneS) {
        Time time = Time.ofSeconds(sceneS);
        WeatherMap map = weather.mapAt(time, atM, 0);
        SeaState sea = weather.conditionsAt(time).sea();
        double openM = new SeaState(
                        map.at(atM).windSpeedMps(), sea.windFromDeg(), sea.fetchM(), sea.gain(), sea.swell())
                .significantHeightM();
        double share =
                new Shoaling(openM, sceneS).attenuation(Cascade.ALL.get(0), terrain.seabedAt(atM, Detail.COARSE));
        return new LocalWeather(share * openM, map.fog().densityAt(atM.atHeight(0)));
    }

    @Override
    public double sunHeight(double sceneS) {
        double worldS = scene.start().seconds() + sceneS;
        return scene.sunAndMoon().sunAt(sceneS, worldS).y();
    }
}
