package spindrift.sky.state;

import java.util.List;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;
import spindrift.sky.atmosphere.SunAndMoon;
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
public record SkyState(SunAndMoon sunAndMoon, WeatherMap weather, Vec2 windRunM, double blurS, List<Bolt> bolts) {
    public SkyState {
        bolts = List.copyOf(bolts);
    }

    public SkyState withBolts(List<Bolt> others) {
        return new SkyState(sunAndMoon, weather, windRunM, blurS, others);
    }
}
