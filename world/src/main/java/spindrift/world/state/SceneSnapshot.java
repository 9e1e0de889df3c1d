package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import spindrift.actors.entity.DrawList;
import spindrift.core.camera.CameraPose;
import spindrift.core.digest.Default;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.state.SkyKeys;
import spindrift.sky.state.SkyState;
import spindrift.sky.weather.Weather;
import spindrift.terrain.island.Island;
import spindrift.world.chart.ChartItem;

/**
 * The world and the camera at one instant, with a blend weight in its frame. The camera is relative to the scene's
 * origin, at world position {@code locationM}. The weather is that at the origin, where it drives the sea.
 * With no {@code skyKeys}, the sky is drawn afresh. With a {@code matte}, all that is not in it is transparent.
 */
@HashTag("Sample")
public record SceneSnapshot(
        double weight,
        long seed,
        Vec2 locationM,
        CameraPose camera,
        Clocks clocks,
        Weather weather,
        SkyState sky,
        SeaSnapshot sea,
        List<Island> islands,
        DrawList drawList,
        @Default("NO_KEYS") Optional<SkyKeys> skyKeys,
        @Default("NO_MATTE") Optional<SceneSubset> matte,
        @Default("NO_AOVS") AovState aovState) {
    private static final Optional<SkyKeys> NO_KEYS = Optional.empty();
    public static final Optional<SceneSubset> NO_MATTE = Optional.empty();
    public static final AovState NO_AOVS = AovState.NONE;

    public SceneSnapshot {
        islands = List.copyOf(islands);
    }

    /** Returns whether only some objects are drawn, on a transparent ground. */
    public boolean hasMatte() {
        return matte.isPresent();
    }

    /** Returns the chart, in a shot that shows one in place of the scene. */
    public Optional<ChartItem> chart() {
        return drawList.itemsOf(ChartItem.class).stream().findFirst();
    }

    /** Returns the camera's world position. */
    public Vec3 eyeM() {
        return camera.position().plus(locationM.atHeight(0));
    }

    public SceneSnapshot withCamera(CameraPose other, double newWeight) {
        return new SceneSnapshot(
                newWeight, seed, locationM, other, clocks, weather, sky, sea, islands, drawList, skyKeys, matte,
                aovState);
    }

    public SceneSnapshot withBolts(List<Bolt> bolts) {
        SkyState lit = sky.withBolts(bolts);
        return new SceneSnapshot(
                weight, seed, locationM, camera, clocks, weather, lit, sea, islands, drawList, skyKeys, matte,
                aovState);
    }

    public SceneSnapshot withSea(SeaSnapshot other) {
        return new SceneSnapshot(
                weight, seed, locationM, camera, clocks, weather, sky, other, islands, drawList, skyKeys, matte,
                aovState);
    }

    public SceneSnapshot withMatte(SceneSubset shown) {
        return new SceneSnapshot(
                weight,
                seed,
                locationM,
                camera,
                clocks,
                weather,
                sky,
                sea,
                islands,
                drawList,
                skyKeys,
                Optional.of(shown),
                aovState);
    }

    public SceneSnapshot withAovState(AovState other) {
        return new SceneSnapshot(
                weight, seed, locationM, camera, clocks, weather, sky, sea, islands, drawList, skyKeys, matte, other);
    }

    /** Returns this snapshot with its sky drawn afresh, which is quicker for a frame that has no neighbours. */
    public SceneSnapshot withoutSkyKeys() {
        return new SceneSnapshot(
                weight, seed, locationM, camera, clocks, weather, sky, sea, islands, drawList, NO_KEYS, matte,
                aovState);
    }
}
