package spindrift.world.weather;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.core.curve.Curve;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.sky.weather.Climate;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;
import spindrift.world.scene.StormSpec;
import spindrift.world.scene.WeatherSpec;

/** Evaluates a scene's weather at any sky time. Scripted values override a fair or natural base. */
public final class SceneWeather {
    private static final Weather FAIR = Weather.dry(6, 270, 0.3);

    /** The speed of fog banks, as a fraction of the wind above them. */
    private static final double FOG_DRIFT = 0.5;

    /** A natural wind's prevailing bearing is rounded to this step, so that scenes with close start times agree. */
    private static final double BEARING_STEP_DEG = 15;

    /** The interval at which storms' effect on wave direction is sampled. Waves turn at most 180 degrees in it. */
    private static final int TURNING_S = 2;

    private final long seed;
    private final Time start;
    private final Vec2 locationM;
    private final WeatherSpec spec;
    private final Climate climate;
    private final boolean natural;
    private final Optional<WindRun> scriptedWindRun;

    public SceneWeather(long seed, Time start, Vec2 locationM, WeatherSpec spec) {
        this.seed = seed;
        this.start = start;
        this.locationM = locationM;
        this.spec = spec;
        climate = new Climate(seed);
        natural = spec.base() == WeatherSpec.Base.NATURAL;
        Weather first = base(Time.ZERO);
        Curve fromDeg = spec.wind().fromDeg().orElse(Curve.constant(roundedBearing(first.windFromDeg())));
        Optional<Curve> speedMps = spec.wind().speedMps();
        scriptedWindRun = natural && speedMps.isEmpty()
                ? Optional.empty()
                : Optional.of(new WindRun(speedMps.orElse(Curve.constant(first.windSpeedMps())), fromDeg, start));
    }

    /** Returns the weather and sea state at the scene's origin. */
    public MarineConditions conditionsAt(Time time) {
        WeatherMap map = mapAt(time, locationM, 0);
        Weather weather = map.at(locationM);
        double fromDeg = Scalars.wrapDegrees(map.calm().windFromDeg() + wavesTurnDeg(time));
        double fetchM = read(spec.wind().fetchM(), time);
        double gain = read(spec.wind().waveGain(), time);
        return new MarineConditions(
                weather, new SeaState(weather.windSpeedMps(), fromDeg, fetchM, gain, swellAt(time)));
    }

    private Swell swellAt(Time time) {
        Swell base = natural
                ? new Swell(
                        climate.swellHeightM(worldS(time), locationM), climate.swellPeriodS(), climate.swellFromDeg())
                : Swell.NONE;
        return new Swell(
                read(spec.swell().heightM(), time, base.heightM()),
                read(spec.swell().periodS(), time, base.periodS()),
                Scalars.wrapDegrees(read(spec.swell().fromDeg(), time, base.fromDeg())));
    }

    /**
     * Returns the angle by which storms turn the waves. Where a storm's rotation cancels the ambient wind, the bearing
     * flips and every wave would jump. So the angle is sampled on a fixed time grid and interpolated the short way.
     */
    private double wavesTurnDeg(Time time) {
        long stepFlicks = TURNING_S * Time.FLICKS_PER_SECOND;
        Time since = new Time(Math.floorMod(start.plus(time).flicks(), stepFlicks));
        double earlierDeg = windTurnDeg(time.minus(since));
        double laterDeg = windTurnDeg(time.minus(since).plus(new Time(stepFlicks)));
        return earlierDeg + Math.IEEEremainder(laterDeg - earlierDeg, 360) * since.seconds() / TURNING_S;
    }

    private double windTurnDeg(Time time) {
        WeatherMap map = mapAt(time, locationM, 0);
        return map.at(locationM).windFromDeg() - map.calm().windFromDeg();
    }

    /** Returns the weather within a distance of a world position. */
    public WeatherMap mapAt(Time time, Vec2 worldM, double distanceM) {
        Weather base = base(time);
        WeatherSpec.AirCurves air = spec.air();
        double rain = read(air.rain(), time, base.rain());
        // Rain raises the cloud cover, unless the script sets the cover.
        double cover = Scalars.mix(base.cloudCover(), 1, Scalars.smoothstep(0, 0.35, rain));
        WeatherSpec.WindCurves wind = spec.wind();
        double speedMps = read(wind.speedMps(), time, base.windSpeedMps());
        double fromDeg = Scalars.wrapDegrees(read(wind.fromDeg(), time, base.windFromDeg()));
        Weather calm = new Weather(speedMps, fromDeg, read(air.cloudCover(), time, cover), rain, 0);
        WeatherMap.Pinned pinned = hasNaturalStorms()
                ? new WeatherMap.Pinned(
                        wind.speedMps().isPresent(),
                        wind.fromDeg().isPresent(),
                        air.cloudCover().isPresent(),
                        air.rain().isPresent())
                : WeatherMap.Pinned.NOTHING;
        return new WeatherMap(calm, stormsAt(time, worldM, distanceM), pinned, fogAt(time));
    }

    /** Returns the storm cells that affect the area within a distance of a world position. */
    public List<StormCell> stormsAt(Time time, Vec2 worldM, double distanceM) {
        if (hasNaturalStorms()) {
            return new StormField(seed).within(worldM, distanceM, worldS(time));
        }
        return IntStream.range(0, spec.storms().size())
                .mapToObj(index -> cellOf(index, time))
                .filter(cell -> cell.intensity() > 0
                        && cell.centreM().minus(worldM).length() < distanceM + StormCell.reachM(cell.radiusM()))
                .toList();
    }

    /** Returns the wind run: how far the wind has carried the air. Storms are local and add nothing to it. */
    public Vec2 windRunAt(Time time) {
        return scriptedWindRun.map(run -> run.at(time)).orElseGet(() -> climate.windRunM(worldS(time)));
    }

    /** Returns the prevailing wind's bearing, which is constant through the scene. */
    public double prevailingFromDeg() {
        double fromDeg = conditionsAt(Time.ZERO).weather().windFromDeg();
        return natural && spec.wind().fromDeg().isEmpty() ? roundedBearing(fromDeg) : fromDeg;
    }

    private boolean hasNaturalStorms() {
        return natural && spec.storms().isEmpty();
    }

    private Weather base(Time time) {
        return natural ? climate.at(worldS(time), locationM) : FAIR;
    }

    private Fog fogAt(Time time) {
        double strength = read(spec.air().fog(), time, natural ? climate.fog(worldS(time), locationM) : 0);
        return strength > 0
                ? new Fog(Hash.of(seed, "fog banks"), strength, windRunAt(time).times(FOG_DRIFT))
                : Fog.NONE;
    }

    /** Returns a scripted storm's cell. It faces the scene's origin from its start, or downwind if it starts there. */
    private StormCell cellOf(int index, Time time) {
        StormSpec storm = spec.storms().get(index);
        Vec2 firstM = firstPlaceOf(storm);
        // The seed comes from the storm's position, so adding a storm elsewhere does not change it.
        long duplicates = spec.storms().subList(0, index).stream()
                .filter(other -> placeSeed(other) == placeSeed(storm))
                .count();
        Vec2 facing = firstM.length() < 1
                ? Vec2.ofBearing(180 + read(spec.wind().fromDeg(), Time.ZERO, FAIR.windFromDeg()))
                : firstM.times(-1 / firstM.length());
        Vec2 centreM = locationM.plus(new Vec2(read(storm.xM(), time), read(storm.zM(), time)));
        double radiusM = read(storm.radiusM(), time);
        double strength = read(storm.strength(), time);
        return new StormCell(
                placeSeed(storm) + duplicates, centreM, facing, radiusM, strength, read(storm.lightning(), time));
    }

    private long placeSeed(StormSpec storm) {
        Vec2 firstM = firstPlaceOf(storm);
        return Hash.of(Hash.of(seed, "staged storm"), Math.round(firstM.x()), Math.round(firstM.z()));
    }

    private static Vec2 firstPlaceOf(StormSpec storm) {
        return new Vec2(storm.xM().at(0), storm.zM().at(0));
    }

    private double worldS(Time time) {
        return start.plus(time).seconds();
    }

    private static double roundedBearing(double bearingDeg) {
        return Scalars.wrapDegrees(BEARING_STEP_DEG * Math.rint(bearingDeg / BEARING_STEP_DEG));
    }

    private static double read(Optional<Curve> curve, Time time, double unstated) {
        return curve.isPresent() ? read(curve.get(), time) : unstated;
    }

    /** Evaluates a curve, holding its value at 0 for times before the scene's start. */
    private static double read(Curve curve, Time time) {
        return curve.at(Math.max(time.seconds(), 0));
    }
}
