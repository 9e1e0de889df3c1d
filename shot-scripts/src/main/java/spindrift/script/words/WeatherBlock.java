package spindrift.script.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.sky.weather.StormCell;
import spindrift.world.scene.StormSpec;
import spindrift.world.scene.WeatherLimits;
import spindrift.world.scene.WeatherSpec;

/** The words of {@code weather { }}. Every number here may be {@code keys(...)}, timed from the scene's start. */
public final class WeatherBlock extends Block {
    private final WeatherSpec unstated;
    private final List<StormSpec> storms = new ArrayList<>();
    private Optional<Curve> windSpeedMps;
    private Optional<Curve> windFromDeg;
    private Curve fetchM;
    private Curve waveGain;
    private WeatherSpec.SwellCurves swell;
    private Optional<Curve> cloudCover;
    private Optional<Curve> rain;
    private Optional<Curve> fog;

    /** Creates a block whose words change the weather that is given. */
    WeatherBlock(WeatherSpec unstated) {
        this.unstated = unstated;
        windSpeedMps = unstated.wind().speedMps();
        windFromDeg = unstated.wind().fromDeg();
        fetchM = unstated.wind().fetchM();
        waveGain = unstated.wind().waveGain();
        swell = unstated.swell();
        cloudCover = unstated.air().cloudCover();
        rain = unstated.air().rain();
        fog = unstated.air().fog();
    }

    /** Sets the wind speed. */
    @Word("wind 10")
    public void wind(Object speed) {
        wind(Map.of(), speed);
    }

    /** Sets the wind speed, the bearing that it comes {@code from:}, and the {@code fetch:} of open water upwind. */
    @Word("wind 10, from: 250, fetch: 100.km")
    public void wind(Map<String, ?> named, Object speed) {
        once("wind");
        Arguments arguments = new Arguments("wind", named, "from", "fetch");
        windSpeedMps =
                Optional.of(ScriptValues.curve("The wind's speed", speed, Measure.SPEED, WeatherLimits.WIND_SPEED));
        windFromDeg = bearing(arguments).or(() -> windFromDeg);
        fetchM = arguments.curve("fetch", Measure.LENGTH, WeatherLimits.FETCH).orElse(fetchM);
    }

    /** Multiplies the wind sea's height by {@code gain:}. */
    @Word("waves gain: 1.3")
    public void waves(Map<String, ?> named) {
        once("waves");
        waveGain = new Arguments("waves", named, "gain").requiredCurve("gain", Measure.PLAIN, WeatherLimits.WAVE_GAIN);
    }

    /** Sets the swell's significant height. */
    @Word("swell 1.2")
    public void swell(Object height) {
        swell(Map.of(), height);
    }

    /** Sets the swell's significant height, its {@code period:}, and the bearing that it comes {@code from:}. */
    @Word("swell 1.2, period: 11.s, from: 200")
    public void swell(Map<String, ?> named, Object height) {
        once("swell");
        Arguments arguments = new Arguments("swell", named, "period", "from");
        Curve heightM = ScriptValues.curve("The swell's height", height, Measure.LENGTH, WeatherLimits.SWELL_HEIGHT);
        Optional<Curve> periodS = arguments.curve("period", Measure.TIME, WeatherLimits.SWELL_PERIOD);
        swell = new WeatherSpec.SwellCurves(
                Optional.of(heightM),
                periodS.or(swell::periodS),
                bearing(arguments).or(swell::fromDeg));
    }

    /** Sets cloud cover, from 0 (clear) to 1 (overcast). */
    @Word("clouds 0.35")
    public void clouds(Object cover) {
        once("clouds");
        cloudCover = Optional.of(ScriptValues.curve("Cloud cover", cover, Measure.PLAIN, WeatherLimits.CLOUD_COVER));
    }

    /** Sets the strength of rain everywhere, from 0 to 1. */
    @Word("rain 0.5")
    public void rain(Object strength) {
        once("rain");
        rain = Optional.of(ScriptValues.curve("The rain's strength", strength, Measure.PLAIN, WeatherLimits.RAIN));
    }

    /** Sets the strength of fog banks, from 0 to 1. */
    @Word("fog 0.6")
    public void fog(Object strength) {
        once("fog");
        fog = Optional.of(ScriptValues.curve("The fog's strength", strength, Measure.PLAIN, WeatherLimits.FOG));
    }

    /** Adds a storm cell over the scene's origin, with a strength from 0 to 1. */
    @Word("storm 0.9")
    public void storm(Object strength) {
        storm(Map.of(), strength);
    }

    /** Adds a storm cell {@code at:} a place, with a {@code radius:} and a {@code lightning:} rate multiplier. */
    @Word("storm 0.9, at: [0, -5.km], radius: 3.km, lightning: 1")
    public void storm(Map<String, ?> named, Object strength) {
        Arguments arguments = new Arguments("storm", named, "at", "radius", "lightning");
        List<Curve> track =
                arguments.optional("at", ScriptValues::seaTrack).orElse(List.of(Curve.constant(0), Curve.constant(0)));
        Curve intensity = ScriptValues.curve("A storm's strength", strength, Measure.PLAIN, WeatherLimits.STORM);
        Curve radiusM = arguments
                .curve("radius", Measure.LENGTH, WeatherLimits.STORM_RADIUS)
                .orElse(Curve.constant(StormCell.DEFAULT_RADIUS_M));
        Optional<Curve> rate = arguments.curve("lightning", Measure.PLAIN, WeatherLimits.STRIKE_RATE);
        storms.add(new StormSpec(intensity, track.get(0), track.get(1), radiusM, rate.orElse(Curve.constant(1))));
    }

    private static Optional<Curve> bearing(Arguments arguments) {
        return arguments.curve("from", Measure.ANGLE, Limit.BEARING).map(Curve::unwrappedDegrees);
    }

    WeatherSpec toWeather() {
        WeatherSpec.WindCurves wind = new WeatherSpec.WindCurves(windSpeedMps, windFromDeg, fetchM, waveGain);
        return new WeatherSpec(
                unstated.base(),
                wind,
                swell,
                new WeatherSpec.AirCurves(cloudCover, rain, fog),
                storms.isEmpty() ? unstated.storms() : storms);
    }
}
