package spindrift.script.words;

import java.util.Map;
import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.script.value.Arguments;
import spindrift.script.value.Measure;
import spindrift.script.value.Values;
import spindrift.world.film.Limit;
import spindrift.world.film.StagedWeather;

/** The words of {@code weather { }}. Every number here may be {@code keys(...)}, timed from the scene's start. */
public final class WeatherBlock extends Block {
    private StagedWeather.Wind wind = StagedWeather.FAIR.wind();
    private Curve waveGain = StagedWeather.FAIR.waveGain();
    private StagedWeather.Swells swell = StagedWeather.FAIR.swell();
    private Curve cloudCover = StagedWeather.FAIR.cloudCover();

    WeatherBlock() {}

    /** The speed of a westerly wind. */
    @Word("wind 10")
    public void wind(Object speed) {
        wind(Map.of(), speed);
    }

    /** The wind's speed, the bearing that it comes {@code from:}, and the {@code fetch:} of open water upwind. */
    @Word("wind 10, from: 250, fetch: 100.km")
    public void wind(Map<String, ?> named, Object speed) {
        once("wind");
        Arguments arguments = new Arguments("wind", named, "from", "fetch");
        wind = new StagedWeather.Wind(
                Values.curve("The wind's speed", speed, Measure.SPEED, Limit.WIND_SPEED),
                bearing(arguments).orElse(wind.fromDeg()),
                arguments.curve("fetch", Measure.LENGTH, Limit.FETCH).orElse(wind.fetchM()));
    }

    /** Multiplies the wind sea's height by {@code gain:}. */
    @Word("waves gain: 1.3")
    public void waves(Map<String, ?> named) {
        once("waves");
        waveGain = new Arguments("waves", named, "gain")
                .required("gain", (subject, value) -> Values.curve(subject, value, Measure.PLAIN, Limit.WAVE_GAIN));
    }

    /** The significant height of a westerly swell. */
    @Word("swell 1.2")
    public void swell(Object height) {
        swell(Map.of(), height);
    }

    /** The swell's significant height, its {@code period:}, and the bearing that it comes {@code from:}. */
    @Word("swell 1.2, period: 11.s, from: 200")
    public void swell(Map<String, ?> named, Object height) {
        once("swell");
        Arguments arguments = new Arguments("swell", named, "period", "from");
        swell = new StagedWeather.Swells(
                Values.curve("The swell's height", height, Measure.LENGTH, Limit.SWELL_HEIGHT),
                arguments.curve("period", Measure.TIME, Limit.SWELL_PERIOD).orElse(swell.periodS()),
                bearing(arguments).orElse(swell.fromDeg()));
    }

    /** Cover from 0, clear, to 1, overcast. */
    @Word("clouds 0.35")
    public void clouds(Object cover) {
        once("clouds");
        cloudCover = Values.curve("Cloud cover", cover, Measure.PLAIN, Limit.CLOUD_COVER);
    }

    private static Optional<Curve> bearing(Arguments arguments) {
        return arguments.curve("from", Measure.ANGLE, Limit.BEARING).map(Curve::theShortWay);
    }

    StagedWeather toWeather() {
        return new StagedWeather(wind, waveGain, swell, cloudCover);
    }
}
