package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.SoundPart.NoisePart;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Impact;
import spindrift.core.math.Vec3;
import spindrift.encoder.Recording;

/** Measures the rendered sound of a fight. */
class BattleSoundTest {
    private static final String GUNNER =
            "ship('a') { start at: [0, 0], heading: 0, speed: 0; guns %d; fire at: 1.s, target: %s }";

    @TempDir
    Path folder;

    private static Impact firstImpact(SoundShot shot) {
        return ((ShipActor) shot.actor())
                .history()
                .gunfireAt(10)
                .impacts()
                .since(0)
                .get(0);
    }

    /** Returns the middle of the loudest 20 ms. */
    private static double loudestS(Recording sound) {
        return IntStream.range(0, sound.length() / 480 - 1)
                        .mapToObj(step -> 0.01 * step)
                        .max(Comparator.comparingDouble(
                                fromS -> sound.between(fromS, fromS + 0.02).levelDb()))
                        .orElseThrow()
                + 0.01;
    }

    @ParameterizedTest
    @ValueSource(doubles = {60, 343, 900})
    void aReportArrivesAfterItsDistanceOverTheSpeedOfSound(double southM) {
        SoundShot shot = SoundShot.of(folder, 4, GUNNER.formatted(1, "[900, 0, 0]"), SoundShot.facing(0, 0, 9, southM));
        Ball ball = firstImpact(shot).ball();
        double travelS = ball.fromM().distanceTo(new Vec3(0, 9, southM)) / 343;

        assertThat(shot.record().onsetS()).isCloseTo(ball.firedS() + travelS, within(0.003));
    }

    @Test
    void aBallRushesPastBeforeItsSplashIsHeard() {
        SoundShot shot = SoundShot.of(folder, 6, GUNNER.formatted(1, "[500, 0, 0]"), SoundShot.facing(0, 450, 5, 3));
        Impact impact = firstImpact(shot);
        Ball ball = impact.ball();
        double passesS =
                ball.firedS() + (450 - ball.fromM().x()) / ball.velocityMps().x();
        double splashS = impact.timeS() + impact.atM().distanceTo(new Vec3(450, 5, 3)) / 343;
        Recording rush = shot.recordWith(shot.actor()::soundsIn);
        Recording all = shot.record();

        assertThat(loudestS(rush)).isCloseTo(passesS + 0.03, within(0.06));
        assertThat(rush.between(passesS - 0.2, passesS).rightOverLeftDb()).isLessThan(-4);
        assertThat(rush.between(passesS + 0.1, passesS + 0.3).rightOverLeftDb()).isGreaterThan(4);
        assertThat(all.between(splashS, splashS + 0.2).levelDb())
                .isGreaterThan(all.between(splashS - 0.1, splashS - 0.01).levelDb() + 4);
    }

    @Test
    void aHitIsHeardFromTheShipThatItStrikes() {
        String target = "ship('b') { start at: [100, 0], heading: 0, speed: 0 }\n";
        SoundShot shot = SoundShot.of(folder, 3, target + GUNNER.formatted(1, "'b'"), SoundShot.facing(0, 100, 5, 120));
        Impact hit = firstImpact(shot);

        assertThat(shot.recordWith(shot.actor()::soundsIn).onsetS())
                .isCloseTo(hit.timeS() + hit.atM().distanceTo(new Vec3(100, 5, 120)) / 343, within(0.015));
    }

    @Test
    void twoFullBroadsidesAlongsideAreLoudAndDoNotClip() {
        String both = GUNNER.formatted(16, "'b'")
                + "\nship('b') { start at: [30, 0], heading: 0, speed: 0; guns 16; fire at: 1.s, target: 'a' }";
        Recording sound =
                SoundShot.of(folder, 4, both, SoundShot.facing(0, 15, 3, 0)).record();

        assertThat(sound.peak()).isBetween(0.5, 0.99);
        assertThat(sound.between(1.2, 3).levelDb())
                .isGreaterThan(sound.between(0, 0.9).levelDb() + 15);
    }

    @Test
    void aRowboatsOarsAreHeardOnlyWithACrew() {
        String boat = "ship('a', hull: 'rowboat') { start at: [0, 0], heading: 0, speed: 1.2; %s }";
        String camera = "follow 'a', offset: [3, 2, 0]";
        Recording rowed =
                SoundShot.of(folder, 10, boat.formatted("crew 2"), camera).addedByActor();
        Recording empty = SoundShot.of(folder, 10, boat.formatted(""), camera).addedByActor();

        assertThat(rowed.levelDb()).isGreaterThan(empty.levelDb() + 4);
        assertThat(SoundShot.rhythmHz(rowed, 0.2, 2)).isBetween(0.3, 0.7);
    }

    @Test
    void aBrigsCanvasFlogsOnlyWhenItHoldsNoWind() {
        ToDoubleFunction<Integer> canvas = headingDeg -> {
            String brig =
                    "weather { wind 10, from: 0 }; ship('a', hull: 'brig') { start at: [0, 0], heading: %d, speed: 3 }";
            ShipActor ship =
                    (ShipActor) SoundShot.of(folder, 1, brig.formatted(headingDeg), "follow 'a', offset: [9, 4, 0]")
                            .actor();
            return ship.soundsIn(new Earshot(0, 2, Vec3.ZERO, 1)).stream()
                    .filter(sound -> sound.positionM().apply(0).y() > 10)
                    .flatMap(sound -> sound.parts().stream())
                    .flatMapToDouble(part -> IntStream.range(0, 100)
                            .mapToDouble(step -> ((NoisePart) part).level().applyAsDouble(0.02 * step)))
                    .max()
                    .orElseThrow();
        };

        assertThat(canvas.applyAsDouble(160)).isZero();
        assertThat(canvas.applyAsDouble(45)).isGreaterThan(0.03);
    }

    @Test
    void aShipIsHeardAsSheSinksAndThenNoMore() {
        String duel = """
                ship('b') { start at: [60, 0], heading: 0, speed: 2 }
                ship('a') { start at: [0, 0], heading: 0, speed: 2; guns 8; fire at: 1.s, target: 'b', until: 30.s }""";
        ShipActor ship = (ShipActor)
                SoundShot.of(folder, 1, duel, SoundShot.facing(0, 0, 9, 0)).actor();
        double fromS = ship.history().conditionAt(60).damage().sinkingS().orElseThrow();
        DoubleUnaryOperator noiseAt = sceneS -> ship.soundsIn(new Earshot(sceneS - 1, sceneS, Vec3.ZERO, 1)).stream()
                .filter(sound -> sound.startS() <= sceneS && sceneS <= sound.endS())
                .flatMap(sound -> sound.parts().stream())
                .mapToDouble(
                        part -> part instanceof NoisePart noise ? noise.level().applyAsDouble(sceneS) : 0)
                .sum();

        assertThat(noiseAt.applyAsDouble(0.5)).isGreaterThan(0.01);
        assertThat(noiseAt.applyAsDouble(fromS + 18)).isGreaterThan(0.05);
        assertThat(noiseAt.applyAsDouble(fromS + 70)).isZero();
    }
}
