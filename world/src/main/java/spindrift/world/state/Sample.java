package spindrift.world.state;

import java.util.List;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Clocks;
import spindrift.ocean.surface.Sea;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.weather.Weather;

/**
 * The world and the camera at one instant.
 *
 * @param weight this sample's share of its frame
 * @param locationM world position of the scene's origin, which other positions are relative to
 * @param windRunM how far the wind has carried the air by this sky time
 */
public record Sample(
        double weight,
        long seed,
        Vec2 locationM,
        CameraPose camera,
        Clocks clocks,
        Weather weather,
        Vec2 windRunM,
        Sea sea,
        List<Bolt> bolts) {
    public Sample {
        bolts = List.copyOf(bolts);
    }
}
