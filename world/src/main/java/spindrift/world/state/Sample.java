package spindrift.world.state;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Clocks;
import spindrift.ocean.surface.Sea;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.state.Sky;
import spindrift.sky.weather.Weather;
import spindrift.terrain.island.Island;
import spindrift.world.cast.Cast;

/**
 * The world and the camera at one instant.
 *
 * @param weight this snapshot's blend weight in its frame
 * @param locationM world position of the scene's origin, which the camera is relative to
 * @param weather at that origin, where it drives the sea
 */
@HashTag("Sample")
public record Sample(
        double weight,
        long seed,
        Vec2 locationM,
        CameraPose camera,
        Clocks clocks,
        Weather weather,
        Sky sky,
        Sea sea,
        List<Island> islands,
        Cast cast) {
    public Sample {
        islands = List.copyOf(islands);
    }

    /** Returns the camera's world position. */
    public Vec3 eyeM() {
        return camera.position().plus(locationM.atHeight(0));
    }

    public Sample seenBy(CameraPose other, double share) {
        return new Sample(share, seed, locationM, other, clocks, weather, sky, sea, islands, cast);
    }

    public Sample withBolts(List<Bolt> bolts) {
        Sky lit = new Sky(sky.heavens(), sky.weather(), sky.windRunM(), sky.blurS(), bolts);
        return new Sample(weight, seed, locationM, camera, clocks, weather, lit, sea, islands, cast);
    }
}
