package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import spindrift.core.curve.Curve;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.film.Film;
import spindrift.film.Mastering;
import spindrift.film.Shot;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.world.scene.Films;
import spindrift.world.scene.StormSpec;
import spindrift.world.scene.StrikeSpec;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;

/** Scenes with storms and strikes, and shots whose clocks run at any speed. */
final class Scenes {
    static final long SEED = 7;

    private Scenes() {}

    /** The first strong natural storm along one row of the storm grid, at its peak. */
    record NaturalStorm(Time at, StormCell cell) {
        static NaturalStorm first() {
            StormField.CellLifetime life = life();
            double skyS = Math.rint(life.bornS() + life.lifeS() / 2);
            return new NaturalStorm(Time.ofSeconds(skyS), life.at(skyS));
        }

        static StormField.CellLifetime life() {
            return LongStream.iterate(0, column -> column + 1)
                    .mapToObj(column -> new StormField(SEED).spawnedIn(column, 0, 1))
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
                WeatherSpec.NATURAL,
                SunMoonSpec.NATURAL,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                WorldScene.NO_CLEARINGS);
    }

    static WorldScene atNoon(WeatherSpec weather, StrikeSpec... strikes) {
        return new WorldScene(
                "sea",
                Films.NOON,
                Vec2.ZERO,
                weather,
                SunMoonSpec.NATURAL,
                List.of(strikes),
                List.of(),
                List.of(),
                List.of(),
                WorldScene.NO_CLEARINGS);
    }

    static StormSpec storm(Curve strength, Vec2 atM, double lightning) {
        return new StormSpec(
                strength,
                Curve.constant(atM.x()),
                Curve.constant(atM.z()),
                Curve.constant(3000),
                Curve.constant(lightning));
    }

    static WeatherSpec with(WeatherSpec weather, StormSpec... storms) {
        return new WeatherSpec(weather.base(), weather.wind(), weather.swell(), weather.air(), List.of(storms));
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
        return new WorldSource(
                new Film(size, size, rate, SEED, List.of(), List.of(scene), List.of(shot), Mastering.NONE));
    }

    static SceneSnapshot sample(WorldSource source, long frame) {
        return source.stateAt(frame).samples().get(0);
    }
}
