package spindrift.sky.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;

class StormFieldTest {
    private static final double SQUARE_M = 8000;
    private static final StormField FIELD = new StormField(7);

    @Test
    void aSquareAndAnEpochHaveACellWithProbability042() {
        for (long seed = 1; seed <= 3; seed++) {
            // The standard error of 50,000 draws is 0.0022.
            assertThat(lives(new StormField(seed), 50, 5).count() / 50_000.0).isCloseTo(0.42, within(0.007));
        }
    }

    @Test
    void aCellIsBornInItsOwnSquareAndEpoch() {
        assertThat(LongStream.range(-200, 200).boxed())
                .allSatisfy(n -> FIELD.spawnedIn(n, 3 - n, n / 7).ifPresent(life -> {
                    assertThat(Math.floor(life.spawnM().x() / SQUARE_M)).isEqualTo(n.doubleValue());
                    assertThat(Math.floor(life.spawnM().z() / SQUARE_M)).isEqualTo(3.0 - n);
                    assertThat((long) Math.floor(life.bornS() / StormField.EPOCH_S))
                            .isEqualTo(n / 7);
                }));
    }

    @Test
    void aCentreIsItsSpawnPointPlusDriftTimesAge() {
        assertThat(lives(FIELD, 4, 2)).isNotEmpty().allSatisfy(life -> {
            Vec2 travelled = life.at(life.bornS() + 3000).centreM().minus(life.spawnM());
            assertThat(travelled.minus(life.driftMps().times(3000)).length()).isLessThan(1e-6);
            assertThat(life.driftMps().length()).isGreaterThan(0.5);
        });
    }

    @Test
    void intensityRisesSmoothlyHoldsAndFades() {
        assertThat(lives(FIELD, 4, 2)).isNotEmpty().allSatisfy(life -> {
            double[] shares = IntStream.rangeClosed(-10, 110)
                    .mapToDouble(percent ->
                            life.at(life.bornS() + life.lifeS() * percent / 100).intensity() / life.peak())
                    .toArray();
            assertThat(Arrays.copyOfRange(shares, 0, 11)).containsOnly(new double[] {0}, within(1e-12));
            assertThat(Arrays.copyOfRange(shares, 10, 41)).isSorted();
            assertThat(Arrays.copyOfRange(shares, 40, 81)).containsOnly(new double[] {1}, within(1e-12));
            assertThat(Arrays.copyOfRange(shares, 110, 121)).containsOnly(new double[] {0}, within(1e-12));
            // A straight ramp would bend by 0.033 at each of its corners.
            for (int i = 1; i < shares.length - 1; i++) {
                assertThat(shares[i - 1] - 2 * shares[i] + shares[i + 1]).isCloseTo(0, within(0.007));
            }
        });
    }

    @Property(seed = "1", tries = 60)
    void theSearchMissesNoCell(
            @ForAll long seed,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double xM,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double skyS,
            @ForAll @DoubleRange(max = 30_000) double distanceM) {
        StormField field = new StormField(seed);
        Vec2 here = new Vec2(xM, -0.3 * xM);
        long epoch = Math.round(skyS / StormField.EPOCH_S);
        List<StormCell> felt = new ArrayList<>();
        for (int square = 0; square < 41 * 41 * 4; square++) {
            field.spawnedIn(
                            Math.round(here.x() / SQUARE_M) + square % 41 - 20,
                            Math.round(here.z() / SQUARE_M) + square / 41 % 41 - 20,
                            epoch + square / (41 * 41) - 2)
                    .map(life -> life.at(skyS))
                    .filter(cell -> cell.intensity() > 0
                            && cell.centreM().minus(here).length() < distanceM + StormCell.reachM(cell.radiusM()))
                    .ifPresent(felt::add);
        }
        List<StormCell> found = field.within(here, distanceM, skyS);
        assertThat(felt).allMatch(found::contains);
        assertThat(found).doesNotHaveDuplicates();
    }

    @Property(seed = "2", tries = 150)
    void thereIsNoSeamAtASquaresBorder(
            @ForAll long seed, @ForAll @LongRange(min = -1000, max = 1000) long column, @ForAll boolean northSouth) {
        StormField field = new StormField(seed);
        StormField.CellLifetime life = firstLife(field, column, 0, any -> true);
        double skyS = life.bornS() + life.lifeS() / 2;
        Vec2 eye = life.at(skyS).centreM();
        Vec2 across = northSouth ? new Vec2(0, 1) : new Vec2(1, 0);
        Vec2 border = eye.minus(across.times(Math.IEEEremainder(eye.dot(across), SQUARE_M)));

        assertAlike(
                weather(field, border.minus(across.times(0.001)), skyS),
                weather(field, border.plus(across.times(0.001)), skyS));
    }

    @Property(seed = "3", tries = 150)
    void thereIsNoSeamAtAnEpochsBorder(@ForAll long seed, @ForAll @LongRange(min = -1000, max = 1000) long epoch) {
        StormField field = new StormField(seed);
        double borderS = (epoch + 1) * StormField.EPOCH_S;
        StormField.CellLifetime life =
                firstLife(field, 0, epoch, some -> some.at(borderS).intensity() > 0.01);
        Vec2 under = life.at(borderS).placeOf(0.2, 0.4);

        assertAlike(weather(field, under, borderS - 1e-4), weather(field, under, borderS + 1e-4));
    }

    /** Both are under a storm, or the comparison would prove nothing. */
    private static void assertAlike(Weather one, Weather other) {
        assertThat(one.storm()).isPositive().isCloseTo(other.storm(), within(1e-5));
        assertThat(one.rain()).isCloseTo(other.rain(), within(1e-5));
        assertThat(one.cloudCover()).isCloseTo(other.cloudCover(), within(1e-5));
        assertThat(one.windMps().minus(other.windMps()).length()).isLessThan(0.01);
    }

    private static Weather weather(StormField field, Vec2 worldM, double skyS) {
        Weather calm = new Climate(field.seed()).at(skyS, worldM);
        return new WeatherMap(calm, field.within(worldM, 0, skyS), WeatherMap.Pinned.NOTHING, Fog.NONE).at(worldM);
    }

    private static StormField.CellLifetime firstLife(
            StormField field, long column, long epoch, Predicate<StormField.CellLifetime> wanted) {
        return LongStream.iterate(0, row -> row + 1)
                .mapToObj(row -> field.spawnedIn(column, row, epoch))
                .flatMap(Optional::stream)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the cells of the squares within {@code half} of the origin each way. */
    private static Stream<StormField.CellLifetime> lives(StormField field, int half, int epochs) {
        int side = 2 * half;
        return IntStream.range(0, side * side * epochs)
                .mapToObj(n -> field.spawnedIn(n % side - half, n / side % side - half, n / (side * side) - 1))
                .flatMap(Optional::stream);
    }
}
