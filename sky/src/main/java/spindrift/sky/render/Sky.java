package spindrift.sky.render;

import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.weather.Weather;

/**
 * The sky over a scene at one instant.
 *
 * @param originM world position of the scene's origin, which the bolts' targets are given from
 * @param windRunM how far the wind has carried the air
 */
public record Sky(long seed, Vec2 originM, double skyS, Weather weather, Vec2 windRunM, List<Bolt> bolts) {
    public Sky {
        bolts = List.copyOf(bolts);
    }
}
