package spindrift.actors.boat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.actors.entity.DrawList;
import spindrift.actors.gunboat.Gunboat;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.Damage;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter;

class ShipDamageTest {
    private static final double STRUCK_S = 1;

    static Stream<Arguments> ships() {
        return Stream.of(
                Arguments.of(Hull.STEAMER, SteamerDeck.PLAN, SteamShip.STEAMER),
                Arguments.of(Hull.GUNBOAT, Gunboat.DECK, Gunboat.KIND));
    }

    private static StagedShip damaged(List<Damage.BrokenMast> masts, Optional<Double> sinkingS) {
        return StagedShip.with(new Damage(0.5, 0, Vec2.ZERO, List.of(), List.of(), masts, sinkingS));
    }

    private static ModelInstance hullOf(DrawList items) {
        return items.itemsOf(ModelInstance.class).get(0);
    }

    private static Vec3 topAt(MastFall fall, double ageS, double towardsDeg) {
        return fall.jointAt(new MastFall.FallInstant(ageS, towardsDeg, 0, Vec3.ZERO))
                .transformPoint(Gunboat.DECK.masts().get(0).topM());
    }

    @Test
    void aMastTopplesLikeAHingedRod() {
        DeckPlan.MastLine upright = new DeckPlan.MastLine(Vec3.UP, Vec3.UP.times(15), 0.2);
        MastFall fall = new MastFall(new RailProfile(Gunboat.DECK), upright, 5);
        DoubleUnaryOperator leanRad = ageS -> Math.acos(fall.jointAt(new MastFall.FallInstant(ageS, 90, 0, Vec3.ZERO))
                .y()
                .y());
        double stepS = 0.01;
        double acceleration = (leanRad.applyAsDouble(1.6 + stepS)
                        - 2 * leanRad.applyAsDouble(1.6)
                        + leanRad.applyAsDouble(1.6 - stepS))
                / (stepS * stepS);
        assertThat(acceleration)
                .isCloseTo(3 * 9.81 / (2 * 10) * Math.sin(leanRad.applyAsDouble(1.6)), withinPercentage(15));
    }

    @ParameterizedTest
    @CsvSource({"90, 4", "270, 4", "-60, 9", "130, 1.8", "2, 6", "181, 15.5"})
    void itFallsSmoothlyToItsOwnSideAndSinks(double towardsDeg, double yM) {
        MastFall fall = new MastFall(Gunboat.DECK, new MastBreak(0, yM));
        assertThat(topAt(fall, 0, towardsDeg)
                        .distanceTo(Gunboat.DECK.masts().get(0).topM()))
                .isLessThan(1e-9);
        for (double ageS = 0; ageS < MastFall.LOST_S; ageS += 0.002) {
            assertThat(topAt(fall, ageS, towardsDeg).distanceTo(topAt(fall, ageS + 0.002, towardsDeg)))
                    .as("at %s s", ageS)
                    .isLessThan(0.1);
        }
        Vec3 floatingM = topAt(fall, 5, towardsDeg);
        assertThat(floatingM.x() * Math.signum(Math.sin(Math.toRadians(towardsDeg))))
                .isGreaterThan(Hull.GUNBOAT.beamM() / 2 + 1);
        assertThat(floatingM.y()).isCloseTo(0, within(0.3));
        assertThat(topAt(fall, MastFall.LOST_S, towardsDeg).y()).isLessThan(-12);
    }

    @ParameterizedTest
    @MethodSource("ships")
    void brokenMastsLeaveStumpsAndNoRopeInTheAir(Hull hull, DeckPlan deck, SteamShip kind) {
        List<Damage.BrokenMast> masts =
                List.of(new Damage.BrokenMast(1, 5.5, STRUCK_S, 80), new Damage.BrokenMast(0, 5, STRUCK_S, 260));
        ShipView ship = damaged(masts, Optional.empty()).view(hull, deck);
        assertThat(hullOf(kind.drawList(ship, STRUCK_S - 0.01)).model())
                .isEqualTo(kind.model().apply(ShipFit.STANDARD));
        Model model = hullOf(kind.drawList(ship, STRUCK_S)).model().build();

        List<Joint> struck = model.joints(hullOf(kind.drawList(ship, STRUCK_S)).controls());
        Vec3 anyM = new Vec3(1, 8, 3);
        assertThat(struck.subList(1 + FlagChain.JOINTS, struck.size()))
                .as("nothing jumps")
                .allMatch(joint -> joint.transformPoint(anyM).distanceTo(anyM) < 1e-6);

        for (double ageS : new double[] {11, 60}) {
            PosedMesh wreck = PosedMesh.of(
                    model, hullOf(kind.drawList(ship, STRUCK_S + ageS)).controls());
            // Only the funnel and the steamer's wheelhouse stand higher than the splinters.
            assertThat(wreck.points()
                            .filter(pointM -> pointM.y() > 6.6 && Math.abs(pointM.z() - 1) > 3.2)
                            .limit(5))
                    .isEmpty();
            assertThat(wreck.points()
                            .filter(pointM -> pointM.y() > 0 && Math.abs(pointM.x()) > 4.6)
                            .limit(5))
                    .isEmpty();
            for (Damage.BrokenMast broken : masts) {
                Vec3 breakM = new MastFall(deck, new MastBreak(broken.mast(), broken.heightM())).breakM();
                Vec3 stumpM = wreck.hit(breakM.plus(Vec3.UP.times(9)), breakM.minus(Vec3.UP))
                        .orElseThrow();
                assertThat(stumpM.y()).isBetween(broken.heightM(), broken.heightM() + 1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("ships")
    void aMastTakesItsLightsWithIt(Hull hull, DeckPlan deck, SteamShip kind) {
        ShipView ship = damaged(List.of(new Damage.BrokenMast(0, 4, STRUCK_S, 90)), Optional.empty())
                .view(hull, deck);
        assertThat(kind.drawList(ship, STRUCK_S + 1).itemsOf(LocalLight.class))
                .hasSize(kind.drawList(ship, 0).itemsOf(LocalLight.class).size() - 2);
    }

    @ParameterizedTest
    @MethodSource("ships")
    void aSinkingShipsLampsGoOutAndHerSmokeStops(Hull hull, DeckPlan deck, SteamShip kind) {
        ShipView ship = damaged(List.of(), Optional.of(10.0)).view(hull, deck);
        assertThat(kind.drawList(ship, 9).itemsOf(LocalLight.class)).isNotEmpty();
        DrawList sinking = kind.drawList(ship, 13);
        assertThat(sinking.itemsOf(LocalLight.class)).isEmpty();
        assertThat(hullOf(sinking).emissiveScale()).isZero();
        List<Emitter.SourcePoint> funnel = sinking.itemsOf(Emitter.class).get(0).track();
        assertThat(funnel.get(0).strength()).isEqualTo(1);
        assertThat(funnel.get(funnel.size() - 1).strength()).isZero();
        assertThat(kind.drawList(ship, 60).itemsOf(Emitter.class)).isEmpty();
    }

    @Test
    void aSinkingShipIsReflectedInTheSeaAboveHer() {
        ShipView ship = new ShipView(
                BoatLook.standard(Hull.STEAMER, 1, 1),
                1,
                SteamerDeck.PLAN,
                true,
                sceneS -> Pose.of(new Vec3(0, -4, 0), 0, -20, 0),
                damaged(List.of(), Optional.of(0.0)),
                StagedShip.NIGHT);
        assertThat(hullOf(SteamShip.STEAMER.drawList(ship, 9)).waterM()).isZero();
    }
}
