package spindrift.actors.crew;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.GunSize;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.boat.StagedShip;
import spindrift.actors.brig.Brig;
import spindrift.actors.figure.FigureModel;
import spindrift.actors.figure.GearModels;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.actors.figure.pose.FigureRig;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.model.Loft;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.GunState;
import spindrift.actors.state.Hand;
import spindrift.actors.state.ShipCondition;
import spindrift.actors.state.Trade;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

class CrewOnDeckTest {
    @ParameterizedTest
    @CsvSource({"BRIG, 4", "BRIG, 16", "STEAMER, 4", "GUNBOAT, 3", "GUNBOAT, 9"})
    void nobodyIsInsideAGunOrOutsideTheHull(Hull hull, int perSide) {
        ShipView ship = CrewRehearsal.unhurt(hull, 60, perSide).view();
        DeckPlan.GunRow row = ship.deck().guns(perSide);
        for (double timeS = 1.9; timeS < 13; timeS += 0.2) {
            GunState gun = ship.history().conditionAt(timeS).guns().get(0);
            double backM = GunSize.runInM(gun, timeS);
            for (Posture posture : CrewRehearsal.postures(ship, timeS)) {
                Vec3 pelvisM = posture.trunk().pelvis().positionM();
                Vec3 starboardM = new Vec3(Math.abs(pelvisM.x()), pelvisM.y(), pelvisM.z());
                double deckM = ship.deck().deckHeightM(starboardM.x(), pelvisM.z());
                assertThat(starboardM.x())
                        .as("%s", pelvisM)
                        .isLessThan(Math.max(
                                        ship.deck().halfWidthM(deckM - 0.1, pelvisM.z()),
                                        ship.deck().halfWidthM(deckM + 0.9, pelvisM.z()))
                                - 0.15);
                for (Vec3 placeM : row.placesM()) {
                    Vec3 local = Pose.of(placeM, gun.trainDeg(), 0, 0).directionToLocal(starboardM.minus(placeM));
                    Box carriage = new Box(
                            new Vec3(-0.43, 0, backM - 0.35).times(row.size()),
                            new Vec3(0.43, 1.5, backM + 1).times(row.size()));
                    assertThat(carriage.distanceTo(local))
                            .as("%s at %s s", pelvisM, timeS)
                            .isGreaterThan(0.08);
                }
            }
        }
    }

    @Test
    void theRammerGoesDownTheBoreInTheLoadersHand() {
        ShipView ship = CrewRehearsal.unhurt(Hull.BRIG, 3, 1).view();
        Vec3 placeM = ship.deck().guns(1).placesM().get(0);
        double deepestM = 0;
        for (double timeS = 2; timeS < 11; timeS += 0.05) {
            Pose staff = Frames.relative(
                    CrewRehearsal.instances(ship, timeS, GearModels.RAMMER::equals)
                            .get(0)
                            .pose(),
                    CrewRehearsal.poseAt(timeS));
            Pose bore = Pose.of(placeM.plus(Vec3.UP.times(GunSize.TRUNNION_HEIGHT_M)), 60, 0, 0);
            if (Math.abs(staff.forward().dot(bore.forward())) > 0.9999 && offLineM(staff.positionM(), bore) < 0.01) {
                deepestM = Math.max(
                        deepestM,
                        GunSize.MUZZLE_M
                                - 0.9
                                + 1
                                - staff.positionM().minus(bore.positionM()).dot(bore.forward()));
            }
            assertThat(offLineM(gripM(CrewRehearsal.postures(ship, timeS).get(2), BodySide.RIGHT), staff))
                    .as("at %s s", timeS)
                    .isLessThan(0.04);
        }
        assertThat(deepestM).isGreaterThan(0.8);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "0.8, 1", "1.8, 2"})
    void handsStayOnTheOarsWhoseBladesEnterAndLeaveTheWater(double scale, int hands) {
        ShipView boat = new CrewRehearsal(Hull.ROWBOAT, scale, hands, 0, false, Optional.empty()).view();
        DoubleSummaryStatistics bladesM = new DoubleSummaryStatistics();
        for (double timeS = 0; timeS < 6; timeS += 0.07) {
            Pose pose = boat.poses().apply(timeS);
            List<Pose> oars = CrewRehearsal.instances(boat, timeS, GearModels.OAR::equals).stream()
                    .map(ModelInstance::pose)
                    .toList();
            assertThat(oars).hasSize(2);
            bladesM.accept(oars.get(0)
                    .pointToWorld(new Vec3(0, 0, -scale * (GearModels.OAR_M - 0.2)))
                    .y());
            for (Posture rower : CrewRehearsal.postures(boat, timeS)) {
                for (BodySide side : BodySide.values()) {
                    Vec3 gripM = pose.pointToWorld(gripM(rower, side));
                    assertThat(Math.min(offLineM(gripM, oars.get(0)), offLineM(gripM, oars.get(1))))
                            .as("at %s s", timeS)
                            .isLessThan(0.01);
                }
            }
        }
        assertThat(bladesM.getMin()).isBetween(-0.15, -0.04);
        assertThat(bladesM.getMax()).isGreaterThan(0.1);
    }

    @Test
    void bladesMoveAsternWhileTheyAreInTheWater() {
        ShipView boat = CrewRehearsal.unhurt(Hull.ROWBOAT, 1, 0).view();
        DoubleFunction<Vec3> bladeM = timeS -> CrewRehearsal.instances(boat, timeS, GearModels.OAR::equals)
                .get(0)
                .pose()
                .pointToWorld(new Vec3(0, 0, -2.5))
                .plus(new Vec3(0, 0, 6 * timeS));

        assertThat(DoubleStream.iterate(0, timeS -> timeS < 3, timeS -> timeS + 0.05)
                        .filter(timeS -> bladeM.apply(timeS).y() < -0.08)
                        .boxed())
                .isNotEmpty()
                .allMatch(timeS ->
                        bladeM.apply(timeS + 0.01).z() > bladeM.apply(timeS).z());
    }

    @Test
    void theCrewOfASinkingShipSwimClearWithTheirHeadsUp() {
        ShipView ship = new CrewRehearsal(Hull.BRIG, 1, 20, 3, false, Optional.of(1.0)).view();

        assertThat(CrewRehearsal.instances(ship, 25, FigureModel.class::isInstance))
                .hasSize(20)
                .allSatisfy(figure -> {
                    Vec3 headM = figure.pose()
                            .pointToWorld(
                                    Posture.of(figure.controls()).trunk().head().positionM());
                    assertThat(headM.y()).isBetween(0.02, 0.25);
                    assertThat(Math.abs(headM.x())).isGreaterThan(Hull.BRIG.beamM());
                });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 3})
    void peopleAreLifeSizeOnAnyHull(double scale) {
        Posture captain = CrewRehearsal.postures(
                        new CrewRehearsal(Hull.BRIG, scale, 1, 0, false, Optional.empty()).view(), 0)
                .get(0);

        assertThat(captain.trunk()
                        .head()
                        .positionM()
                        .distanceTo(CrewRehearsal.jointM(captain, FigureBone.FOOT, BodySide.LEFT)))
                .isBetween(1.35, 1.65);
    }

    @Test
    void shipmatesDifferAndThoseWithNoRoomAreBelow() {
        Function<Integer, List<ModelInstance>> figures = hands -> CrewRehearsal.instances(
                CrewRehearsal.unhurt(Hull.BRIG, hands, 4).view(), 0, FigureModel.class::isInstance);

        assertThat(figures.apply(20))
                .hasSize(20)
                .extracting(ModelInstance::model)
                .doesNotHaveDuplicates();
        assertThat(figures.apply(150)).hasSameSizeAs(figures.apply(100)).hasSizeLessThan(60);
    }

    @Test
    void theDeadOfAnEarlierSceneAreNotDrawn() {
        List<Hand> crew = List.of(
                new Hand("Abel", Trade.CAPTAIN, 0, Optional.of(-5.0)),
                new Hand("Bram", Trade.DECKHAND, 20, Optional.of(-5.0)));
        ShipView ship = new StagedShip(timeS -> ShipCondition.PLAIN.withCrew(crew)).view(Hull.BRIG, Brig.DECK);

        assertThat(CrewRehearsal.postures(ship, 0))
                .singleElement()
                .satisfies(kneeling -> assertThat(
                                kneeling.trunk().head().positionM().y()
                                        - kneeling.leftLeg().ankle().positionM().y())
                        .isLessThan(1.1));
    }

    private static Vec3 gripM(Posture posture, BodySide side) {
        Vec3 gripM = side == BodySide.RIGHT ? FigureRig.GRIP_M : Loft.mirrored(FigureRig.GRIP_M);
        return FigureRig.frames(posture)
                .get(FigureBone.HAND.index(side))
                .pointToWorld(gripM.times(posture.trunk().size()));
    }

    private static double offLineM(Vec3 pointM, Pose line) {
        return pointM.minus(line.positionM()).cross(line.forward()).length();
    }
}
