package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.ship.Fleet;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.ShipState;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Impact;
import spindrift.actors.state.ShipCondition;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.world.source.WorldSource;

/** Fights in the real world's weather, read from the simulation. */
class SeaFightTest {
    private static final int SECOND = ShipActor.TICKS_PER_SECOND;
    private static final String CALM = "weather { wind 0 }; ";
    private static final String VICTIM = "ship('b') { start at: [0, -120], heading: 90; crew 12 }; ";

    @TempDir
    Path folder;

    private Fleet fleetOf(String body) {
        Film film = new Scripts(folder).loadShot(body);
        return Fleet.of(new WorldSource(film).actorsAt(0).environment());
    }

    private static List<Impact> impacts(Fleet fleet, int untilS) {
        return fleet.stateAt((long) untilS * SECOND).gunfire().impacts().since(0);
    }

    private static Damage damage(Fleet fleet, int id, double sceneS) {
        return fleet.stateAt(Math.round(sceneS * SECOND)).conditions().get(id).damage();
    }

    private static String shooter(String orders) {
        return "ship('a') { start at: [0, 0], heading: 90; guns 4; " + orders + " }; ";
    }

    @Test
    void inACalmABroadsideRipplesFromTheBowAndLandsOnItsMark() {
        List<Impact> impacts = impacts(fleetOf(CALM + shooter("fire at: 2.s, target: [30, -400]")), 6);

        assertThat(impacts).hasSize(4).allSatisfy(impact -> {
            assertThat(impact.ball().scatterM()).isEqualTo(0.0);
            assertThat(impact.surface()).isEqualTo(Impact.StruckSurface.SEA);
            assertThat(impact.atM().distanceTo(new Vec3(30, 0, -400))).isLessThan(0.05);
        });
        List<Ball> balls = impacts.stream()
                .map(Impact::ball)
                .sorted(Comparator.comparingDouble(Ball::firedS))
                .toList();
        assertThat(balls.get(0).firedS()).isEqualTo(2);
        assertThat(balls).extracting(Ball::firedS).doesNotHaveDuplicates().allMatch(firedS -> firedS < 3);
        assertThat(balls).extracting(ball -> -ball.fromM().x()).isSorted();
        assertThat(balls).allMatch(ball -> ball.fromM().z() < -2, "leave the side that faces the target");
    }

    /** The range from a height h is (v cos a / g) (v sin a + sqrt(v² sin² a + 2 g h)). */
    @ParameterizedTest
    @ValueSource(ints = {100, 300, 5000})
    void aBallsRangeIsThatOfTheFormula(int targetM) {
        String ship = "ship('a') { start at: [0, 0], heading: 90; guns 1, speed: 70; fire at: 0.s, target: [0, "
                + targetM + "] }";
        Impact impact = impacts(fleetOf(CALM + ship), 12).get(0);

        double angle = Math.toRadians(impact.ball().velocityMps().elevationDeg());
        double upMps = 70 * Math.sin(angle);
        double rangeM = 70
                * Math.cos(angle)
                / 9.81
                * (upMps
                        + Math.sqrt(
                                upMps * upMps + 2 * 9.81 * impact.ball().fromM().y()));
        assertThat(impact.atM().flat().distanceTo(impact.ball().fromM().flat())).isCloseTo(rangeM, within(0.02));
        assertThat(rangeM).isCloseTo(Math.min(targetM, 70 * 70 / 9.81), within(5.0));
    }

    private double[] meanScatterOfEach(String weather) {
        List<Impact> impacts = impacts(
                fleetOf(
                        "weather { " + weather + " }; " + shooter("fire at: 0.s, until: 40.s, target: [0, 300]")
                                + "ship('b') { start at: [0, -40], heading: 90; guns 4; fire at: 0.s, until: 40.s, target: [0, -340] }"),
                45);
        return IntStream.of(0, 1)
                .mapToDouble(id -> impacts.stream()
                        .filter(impact -> impact.ball().shooter() == id)
                        .mapToDouble(impact -> impact.ball().scatterM())
                        .average()
                        .orElseThrow())
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wind 0|wind 5|wind 10|wind 18", "wind 0|wind 0; fog 0.1|wind 0; fog 0.5|wind 0; fog 1"})
    void scatterRisesWithSeaAndFogAlikeForBothSides(String weathers) {
        List<double[]> means = Splitter.on('|')
                .splitToStream(weathers)
                .map(this::meanScatterOfEach)
                .toList();

        assertThat(means)
                .extracting(mean -> mean[0])
                .isSorted()
                .doesNotHaveDuplicates()
                .startsWith(0.0);
        assertThat(means).allSatisfy(mean -> assertThat(mean[1]).isCloseTo(mean[0], within(0.2 * mean[0])));
    }

    @Test
    void scatterIsTheDistanceByWhichABallMissesAPoint() {
        List<Impact> impacts =
                impacts(fleetOf("weather { wind 0; fog 1 }; " + shooter("fire at: 0.s, target: [0, -400]")), 5);

        assertThat(impacts)
                .hasSize(4)
                .allSatisfy(impact -> assertThat(impact.atM().distanceTo(new Vec3(0, 0, -400)))
                        .isGreaterThan(5)
                        .isCloseTo(impact.ball().scatterM(), within(0.05)));
    }

    @Test
    void scatterFollowsTheWeatherWhereTheShooterIs() {
        List<Impact> impacts = impacts(
                fleetOf(
                        "weather { wind 0; storm 1, at: [0, -30.km], radius: 3.km }; "
                                + shooter("fire at: 0.s, target: [0, 300]")
                                + "ship('b') { start at: [0, -30.km], heading: 90; guns 4; fire at: 0.s, target: [0, -30300] }"),
                6);

        assertThat(impacts)
                .hasSize(8)
                .allMatch(impact ->
                        (impact.ball().scatterM() > 1) == (impact.ball().shooter() == 1));
    }

    @Test
    void gunsLeadAMovingTargetAndEachHitHolesItAndHarmsItsCrew() {
        Fleet fleet = fleetOf(CALM + shooter("fire at: 1.s, target: 'b'")
                + "ship('b') { start at: [0, -600], heading: 90, speed: 6; crew 12 }");

        assertThat(impacts(fleet, 7)).extracting(Impact::ship).hasSize(4).containsOnly(Optional.of(1));
        ShipCondition struck = fleet.stateAt(7 * SECOND).conditions().get(1);
        assertThat(struck.damage().holes())
                .hasSize(4)
                .allMatch(hole -> hole.atM().x() > 0 || hole.normal().y() == 1);
        assertThat(struck.damage().hull()).isBetween(0.6, 0.9);
        assertThat(struck.crew().stream().mapToInt(Hand::hp).sum()).isEqualTo(1200 - 4 * 60);
        assertThat(damage(fleet, 0, 7)).isEqualTo(Damage.NONE);
    }

    @Test
    void aBallBreaksAMast() {
        Fleet fleet = fleetOf(CALM + shooter("fire at: 1.s, target: 'b', aim: 'masts'") + VICTIM);

        assertThat(impacts(fleet, 4).get(0).surface()).isEqualTo(Impact.StruckSurface.MAST);
        assertThat(damage(fleet, 1, 4).brokenMasts())
                .isNotEmpty()
                .allSatisfy(mast -> assertThat(mast.towardsDeg())
                        .as("it falls away from the shooter, to port")
                        .isCloseTo(270, within(15.0)));
    }

    @Test
    void landStopsABallAndAGhostDoesNot() {
        new Scripts(folder).write("still.csv", "time,x,z,heading\n0,0,-60,90\n20,0,-60,90\n");
        Fleet fleet =
                fleetOf(CALM + "island 'i', at: [0, -700], radius: 200; ship('g') { replay 'still.csv', ghost: true }; "
                        + shooter("fire at: 0.s, target: 'g'; fire at: 10.s, target: [0, -700]"));

        assertThat(impacts(fleet, 18))
                .extracting(Impact::surface)
                .containsExactlyElementsOf(Stream.of(Impact.StruckSurface.SEA, Impact.StruckSurface.LAND)
                        .flatMap(surface -> Collections.nCopies(4, surface).stream())
                        .toList());
    }

    @Test
    void aHoledShipListsToHerHoledSideSinksAndRestsOnTheSeabed() {
        Fleet fleet = fleetOf(CALM + shooter("fire at: 0.s, until: 200.s, target: 'b', aim: 'waterline'") + VICTIM);
        double sinkingS = damage(fleet, 1, 150).sinkingS().orElseThrow();
        DoubleFunction<ShipState> at =
                sceneS -> fleet.snapshotAt(Math.round(sceneS * SECOND)).states().get(1);

        assertThat(at.apply(sinkingS).rollDeg().value()).as("list to starboard").isGreaterThan(8);
        assertThat(at.apply(sinkingS).condition().damage().hull()).isZero();
        assertThat(Math.abs(at.apply(sinkingS + 20).pitchDeg().value())).isGreaterThan(25);
        assertThat(at.apply(150).heaveM().value()).isCloseTo(-32 + 1.7, within(0.1));
        assertThat(impacts(fleet, 150))
                .as("the guns stop")
                .allMatch(impact -> impact.ball().firedS() < sinkingS + 3);
        for (double timeS = 1; timeS < 150; timeS += 0.1) {
            assertThat(at.apply(timeS).heaveM().value())
                    .isCloseTo(at.apply(timeS - 0.1).heaveM().value(), within(0.25));
        }
    }

    @Test
    void someHitsStartFiresWhichTheCrewPutsOut() {
        Fleet fleet = fleetOf(
                CALM + "ship('a') { start at: [0, 0], heading: 90; guns 4; fire at: 0.s, until: 60.s, target: 'b' }; "
                        + "ship('b', length: 100) { start at: [0, -120], heading: 90; crew 200 }");

        assertThat(damage(fleet, 1, 85).fires())
                .isNotEmpty()
                .allSatisfy(fire ->
                        assertThat(fire.outS().orElseThrow() - fire.fromS()).isCloseTo(20, within(0.02)));
    }

    @Test
    void aReplayOfPosesIsHoledAndNeverMoved() {
        new Scripts(folder).write("still.csv", "time,x,z,heading\n0,0,-60,90\n200,0,-60,90\n");
        Fleet fleet =
                fleetOf(CALM + shooter("fire at: 0.s, until: 60.s, target: 'b'") + "ship('b') { replay 'still.csv' }");

        ShipState last = fleet.snapshotAt(90 * SECOND).states().get(1);
        assertThat(last.condition().damage().hull()).isZero();
        assertThat(last.heaveM().value()).isCloseTo(0, within(0.01));
    }

    @Test
    void aGunnerFiresFasterAndAnEarlyOrderWaitsForTheGuns() {
        Function<String, Double> secondBroadsideS = crew -> impacts(
                        fleetOf(CALM
                                + shooter(crew + "; fire at: 1.s, target: [0, -90]; fire at: 4.s, target: [0, -90]")),
                        14)
                .get(4)
                .ball()
                .firedS();

        assertThat(secondBroadsideS.apply("crew 0")).isEqualTo(11);
        assertThat(secondBroadsideS.apply("crew 12")).isEqualTo(8.5);
    }

    @Test
    void aSurgeonHealsOnePointASecond() {
        Fleet fleet = fleetOf(CALM + "ship('a') { start at: [0, 0], heading: 90; guns 1; fire at: 0.s, target: 'b' }; "
                + "ship('b') { start at: [0, -120], heading: 90; crew 12, surgeon: true }");
        IntUnaryOperator hpAt = timeS -> fleet.stateAt((long) timeS * SECOND).conditions().get(1).crew().stream()
                .mapToInt(Hand::hp)
                .sum();

        assertThat(IntStream.of(1, 31, 70).map(hpAt)).containsExactly(1141, 1171, 1200);
    }

    @Test
    void anActorThatRidesAShipCanBeATarget() {
        Fleet fleet = fleetOf(
                CALM + shooter("fire at: 0.s, target: 'lamp'") + VICTIM + "light 'lamp', on: 'b', at: [0, 1, 0]");

        assertThat(impacts(fleet, 3)).extracting(Impact::ship).hasSize(4).containsOnly(Optional.of(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "guns 4| fire at: 1.s, target: 'raidr'| no such actor. Did you mean 'raider'?",
                "crew 4| fire at: 1.s, target: 'raider'| has no guns",
                "guns 4| fire at: 1.s, target: 'tern'| cannot fire at herself",
                "guns 4| fire at: 5.s, until: 2.s, target: 'raider'| must not be before",
                "guns 4| fire at: 1.s| target",
                "crew 4| guns 17| from 0 to 16",
                "guns 4| crew 2.5| whole"
            })
    void badOrdersAreRefusedAtTheirLine(String first, String second, String message) {
        BadInputException error = new Scripts(folder)
                .refusal(Scripts.shot(
                        "",
                        "ship('tern') {\n" + first + "\n" + second + "\n}\nship('raider') { start at: [90, 0] }",
                        "follow 'tern', offset: [9, 9, 9]"));

        assertThat(error).hasMessageContaining(message);
        assertThat(error.line()).hasValue(6);
    }
}
