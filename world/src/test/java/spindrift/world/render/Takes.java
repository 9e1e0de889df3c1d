package spindrift.world.render;

import java.util.List;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Clocks;
import spindrift.engine.time.Time;
import spindrift.ocean.foam.FoamPast;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.surface.Sea;
import spindrift.sky.atmosphere.Heavens;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.lightning.Strike;
import spindrift.sky.state.Sky;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;
import spindrift.world.state.FrameState;
import spindrift.world.state.Grade;
import spindrift.world.state.Sample;

/** Builds the states that the renderer's tests film. Its foam has only a short past, which keeps them quick. */
final class Takes {
    private static final int FOAM_TICKS = 6;

    private double timeS = 15.5 * 3600;
    private double windMps = 8;
    private double gain = 1;
    private double cover = 0.35;
    private Vec2 locationM = Vec2.ZERO;
    private CameraPose camera = pose(9, 235, 0, 28);
    private boolean bolt;

    private static CameraPose pose(double heightM, double yawDeg, double pitchDeg, double lensMm) {
        return new CameraPose(
                new Vec3(0, heightM, 0),
                Vec3.ofBearing(yawDeg, pitchDeg),
                Vec3.ofBearing(yawDeg, pitchDeg + 90),
                lensMm);
    }

    Takes hour(double hour) {
        timeS = 3600 * hour;
        return this;
    }

    Takes later(double seconds) {
        timeS += seconds;
        return this;
    }

    Takes wind(double speedMps, double waveGain) {
        windMps = speedMps;
        gain = waveGain;
        return this;
    }

    Takes cover(double share) {
        cover = share;
        return this;
    }

    Takes location(double eastM, double southM) {
        locationM = new Vec2(eastM, southM);
        return this;
    }

    Takes camera(double heightM, double yawDeg, double pitchDeg, double lensMm) {
        camera = pose(heightM, yawDeg, pitchDeg, lensMm);
        return this;
    }

    /** A bolt due north. */
    Takes bolt() {
        bolt = true;
        return this;
    }

    FrameState state(double boltRangeM) {
        SeaState sea = new SeaState(windMps, 270, 1e5, gain, Swell.NONE);
        Vec2 windRunM = new Vec2(windMps * timeS, 0);
        List<FoamTick> ticks = FoamPast.at(
                        timeS, index -> new FoamTick(index, sea, new Vec2(windMps * FoamTick.actionS(index), 0)))
                .ticks();
        Weather calm = Weather.dry(windMps, 270, cover);
        WeatherMap map = new WeatherMap(calm, List.of(), WeatherMap.Pinned.NOTHING, Fog.NONE);
        Bolt lit = Bolt.of(
                new Strike(9, Time.ZERO, locationM.plus(new Vec2(0, -boltRangeM))),
                CloudField.of(5, timeS, map, windRunM),
                1);
        Sample sample = new Sample(
                1,
                5,
                locationM,
                camera,
                new Clocks(timeS, timeS),
                calm,
                new Sky(Heavens.at(timeS), map, windRunM, 0, bolt ? List.of(lit) : List.of()),
                new Sea(sea, 270, new FoamPast(ticks.subList(ticks.size() - FOAM_TICKS, ticks.size()))));
        return new FrameState(List.of(sample), Grade.NEUTRAL);
    }

    FrameState state() {
        return state(3000);
    }
}
