package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.ShipState;
import spindrift.core.math.Scalars;
import spindrift.film.Film;
import spindrift.world.source.WorldSource;

/** Plays 20 Hz logs of a motion that is known in closed form: a turn through north, with heave, pitch and roll. */
class PoseLogTest {
    private static final int SECONDS = 20;
    private static final double RADIUS_M = 80;
    private static final double TURN_DEG_PER_S = 5;

    /** One of a pose's values: its true course, and how it is read from the simulation. */
    private record PoseValue(String name, DoubleUnaryOperator truth, ToDoubleFunction<ShipState> played) {}

    private static final List<PoseValue> VALUES = List.of(
            new PoseValue(
                    "x",
                    timeS -> -RADIUS_M * Math.cos(Math.toRadians(headingDeg(timeS))),
                    state -> state.motion().atM().x()),
            new PoseValue(
                    "z",
                    timeS -> -RADIUS_M * Math.sin(Math.toRadians(headingDeg(timeS))),
                    state -> state.motion().atM().z()),
            new PoseValue(
                    "heading", PoseLogTest::headingDeg, state -> state.motion().headingDeg()),
            new PoseValue(
                    "y",
                    timeS -> 0.6 * Math.sin(1.6 * timeS),
                    state -> state.heaveM().value()),
            new PoseValue(
                    "pitch",
                    timeS -> 3 * Math.sin(2 * timeS + 1),
                    state -> state.pitchDeg().value()),
            new PoseValue(
                    "roll",
                    timeS -> 6 * Math.sin(1.1 * timeS),
                    state -> state.rollDeg().value()));

    /** The largest errors of a value, of its rate and of its acceleration, in metres or degrees, and seconds. */
    private record PlayErrors(double value, double rate, double acceleration) {}

    @TempDir
    Path folder;

    private static double headingDeg(double timeS) {
        return 310 + TURN_DEG_PER_S * timeS;
    }

    private static String log(int decimals, double jitterS) {
        Random random = new Random(1);
        StringBuilder csv = new StringBuilder("time,x,z,heading,y,pitch,roll\n");
        for (int row = 0; row <= 20 * SECONDS; row++) {
            double timeS = row / 20.0;
            csv.append(String.format(Locale.ROOT, "%.4f", timeS + jitterS * (2 * random.nextDouble() - 1)));
            for (PoseValue value : VALUES) {
                double exact = value.truth.applyAsDouble(timeS);
                boolean wraps = List.of("heading", "pitch", "roll").contains(value.name);
                csv.append(
                        String.format(Locale.ROOT, ",%." + decimals + "f", wraps ? Scalars.wrapDegrees(exact) : exact));
            }
            csv.append('\n');
        }
        return csv.toString();
    }

    private ShipActor play(String csv, String arguments) {
        Scripts scripts = new Scripts(folder);
        scripts.write("run.csv", csv);
        Film film = scripts.loadShot("ship('tern') { replay 'run.csv'" + arguments + " }");
        return new WorldSource(film).actorsAt(0).ships().get(0);
    }

    private static PlayErrors errorsOf(ShipActor ship, PoseValue value) {
        double[] errors = IntStream.range(60, 60 * (SECONDS - 1))
                .mapToDouble(tick -> Math.IEEEremainder(
                        value.played.applyAsDouble(ship.stateAt(tick)) - value.truth.applyAsDouble(tick / 60.0), 360))
                .toArray();
        double[] rates = differences(errors);
        return new PlayErrors(largest(errors), largest(rates), largest(differences(rates)));
    }

    private static double[] differences(double[] values) {
        return IntStream.range(1, values.length)
                .mapToDouble(index -> 60 * (values[index] - values[index - 1]))
                .toArray();
    }

    private static double largest(double[] values) {
        return Arrays.stream(values).map(Math::abs).max().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "6, 0, false, 0.005, 0.2, 20",
        "2, 0, false, 0.01, 0.4, 30",
        "2, 0.004, false, 0.04, 2, 150",
        "6, 0, true, 0.01, 0.02, 0.1",
        "2, 0, true, 0.01, 0.03, 0.3",
        "2, 0.004, true, 0.02, 0.1, 1.2"
    })
    void aLogPlaysCloseToTheTruth(
            int decimals, double jitterS, boolean smooth, double value, double rate, double acceleration) {
        ShipActor ship = play(log(decimals, jitterS), ", smooth: " + smooth);

        for (PoseValue played : VALUES) {
            PlayErrors errors = errorsOf(ship, played);
            assertThat(errors.value).as(played.name).isLessThan(value);
            assertThat(errors.rate).as("the rate of " + played.name).isLessThan(rate);
            assertThat(errors.acceleration)
                    .as("the acceleration of " + played.name)
                    .isLessThan(acceleration);
        }
    }

    @Test
    void smoothingCrossesAGapAndStopsAtTheLastPose() {
        ShipActor ship =
                play("time,x,z,heading\n-100000,0,500000,0\n1,0,-5,0\n1.05,0,-5.25,0\n9,0,-45,0\n", ", smooth: 1.s");

        for (double timeS : List.of(0.0, 1.0, 4.5, 9.0, 12.0)) {
            assertThat(ship.coarsePoseAt(timeS).positionM().z()).isCloseTo(-5 * Math.min(timeS, 9), within(1e-6));
        }
    }

    @Test
    void onlyPosesAreSmoothed() {
        assertThatThrownBy(() -> play("time,throttle,rudder\n0,1,0\n", ", smooth: true"))
                .hasMessageContaining("Remove 'smooth:'");
    }
}
