package spindrift.sky.state;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.sky.atmosphere.Heavens;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.weather.WeatherMap;

/**
 * The state of the sky around an eye at one instant.
 *
 * @param windRunM how far the wind has carried the air
 * @param blurS in a time-lapse, the sky time that cloud shadows are averaged over, so that the light does not flicker
 * @param bolts the lit bolts, strongest first
 */
@HashTag("Sky")
public record Sky(Heavens heavens, WeatherMap weather, Vec2 windRunM, double blurS, List<Bolt> bolts) {
    public Sky {
        bolts = List.copyOf(bolts);
    }
}
