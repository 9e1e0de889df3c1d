package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import spindrift.engine.curve.Curve;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.FrameRate;
import spindrift.engine.time.Time;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.world.film.ClockMap;
import spindrift.world.film.Film;
import spindrift.world.film.Films;
import spindrift.world.film.Mastering;
import spindrift.world.film.Shot;
import spindrift.world.film.StagedCast;
import spindrift.world.film.StagedHeavens;
import spindrift.world.film.StagedStorm;
import spindrift.world.film.StagedStrike;
import spindrift.world.film.StagedWeather;
import spindrift.world.film.WorldScene;

/** Scenes with storms and strikes, and shots whose clocks run at any speed. */
final class Scenes {
    static final long SEED = 7;

    private Scenes() {}

    /** The plateau of the first of the world's own thunderstorms along a row of squares. */
    record NaturalStorm(Time at, StormCell cell) {
        static NaturalStorm first() {
            StormField.Life life = life();
            double skyS = Math.rint(life.bornS() + life.lifeS() / 2);
            return new NaturalStorm(Time.ofSeconds(skyS), life.at(skyS));
        }

        static StormField.Life life() {
            return LongStream.iterate(0, column -> column + 1)
                    .mapToObj(column -> new StormField(SEED).bornIn(column, 0, 1))
                    .flatMap(Optional::stream)
                    .filter(life -> life.peak() > 0.9)
                    .findFirst()
                    .orElseThrow();
        }

        /** A scene whose origin lies some radii in front of the eye. */
        WorldScene scene(double aheadRadii, double laterS) {
            return natural(at.plus(Time.ofSeconds(laterS)), cell.placeOf(0, aheadRadii));
        }
    }

    static WorldScene natural(Time start, Vec2 locationM) {
        return new WorldScene(
                "sea",
                start,
                locationM,
                StagedWeather.NATURAL,
                StagedHeavens.BY_THE_CLOCK,
                List.of(),
                List.of(),
                List.of(),
                StagedCast.NONE);
    }

    static WorldScene atNoon(StagedWeather weather, StagedStrike... strikes) {
        return new WorldScene(
                "sea",
                Films.NOON,
                Vec2.ZERO,
                weather,
                StagedHeavens.BY_THE_CLOCK,
                List.of(strikes),
                List.of(),
                List.of(),
                StagedCast.NONE);
    }

    static StagedStorm storm(Curve strength, Vec2 atM, double lightning) {
        return new StagedStorm(
                strength,
                Curve.constant(atM.x()),
                Curve.constant(atM.z()),
                Curve.constant(3000),
                Curve.constant(lightning));
    }

    static StagedWeather with(StagedWeather weather, StagedStorm... storms) {
        return new StagedWeather(weather.base(), weather.wind(), weather.swell(), weather.air(), List.of(storms));
    }

    static WorldSource filmed(WorldScene scene, double actionSpeed, double skySpeed, long frameCount) {
        return filmed(scene, Films.RATE, actionSpeed, skySpeed, frameCount);
    }

    static WorldSource filmed(WorldScene scene, FrameRate rate, double actionSpeed, double skySpeed, long frameCount) {
        Shot shot = Films.shot(
                "a",
                new ClockMap(Time.ZERO, Curve.constant(actionSpeed)),
                new ClockMap(Time.ZERO, Curve.constant(skySpeed)),
                frameCount);
        FrameSize size = new FrameSize(64, 36);
        return new WorldSource(new Film(size, size, rate, SEED, List.of(), List.of(scene), List.of(shot), Mastering.NONE));
    }

    static Sample sample(WorldSource source, long frame) {
        return source.stateAt(frame).samples().get(0);
    }
}
