package spindrift.actors.brig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.PosedMesh;
import spindrift.actors.boat.ShipView;
import spindrift.actors.boat.StagedShip;
import spindrift.actors.entity.CalmEnvironment;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.Submesh;
import spindrift.actors.state.Damage;
import spindrift.actors.state.SailState;
import spindrift.actors.state.ShipCondition;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** Checks the brig's skinned mesh. She sails north at 6 m/s, so her frame's axes are the world's. */
class BrigTest {
    private static final SailState FULL = new SailState(1, 0, 1, 0);
    private static final Vec2 ASTERN_MPS = new Vec2(0, -16);
    private static final Vec2 STILL_MPS = new Vec2(0, -6);
    private static final Model MODEL =
            instance(FULL, ASTERN_MPS, Damage.NONE, 0).model().build();

    private record BlowingEnvironment(Vec2 blowingMps) implements CalmEnvironment {
        @Override
        public Vec2 windMps(double sceneS) {
            return blowingMps;
        }
    }

    private static ModelInstance instance(SailState sails, Vec2 windMps, Damage damage, double sceneS) {
        ShipView ship = new StagedShip(thenS -> ShipCondition.PLAIN.withDamage(damage), sails)
                .view(BoatLook.standard(Hull.BRIG, 1, 1), Brig.DECK, new BlowingEnvironment(windMps));
        return Brig.drawList(ship, sceneS).itemsOf(ModelInstance.class).get(0);
    }

    private static PosedMesh posed(Predicate<Material> wanted, ModelInstance instance) {
        List<Submesh> parts = MODEL.submeshes().stream()
                .filter(part -> wanted.test(part.material()))
                .toList();
        return PosedMesh.of(new ProceduralModel(parts, MODEL::joints), instance.controls());
    }

    private static PosedMesh canvas(SailState sails, Vec2 windMps, double sceneS) {
        return posed(BrigTest::isCanvas, instance(sails, windMps, Damage.NONE, sceneS));
    }

    /** Bunting is translucent too, but thinner. */
    private static boolean isCanvas(Material material) {
        return material.shading().translucency() > 0 && material.shading().translucency() < 1.2;
    }

    /** Returns the z of the main topsail's cloth, at a distance to starboard. */
    private static double topsailM(SailState sails, Vec2 windMps, double xM, double sceneS) {
        return canvas(sails, windMps, sceneS)
                .hit(new Vec3(xM, 17, -2), new Vec3(xM, 17, 6.5))
                .orElseThrow()
                .z();
    }

    private static Damage broken(int mast, double heightM, double towardsDeg) {
        return new Damage(
                1,
                0,
                Vec2.ZERO,
                List.of(),
                List.of(),
                List.of(new Damage.BrokenMast(mast, heightM, 10, towardsDeg)),
                Optional.empty());
    }

    /** Returns the furthest that any vertex moves between two poses. */
    private static double greatestStepM(PosedMesh before, PosedMesh after) {
        return Streams.zip(before.points(), after.points(), Vec3::distanceTo)
                .max(Double::compare)
                .orElseThrow();
    }

    @Test
    void herWaterlineIsTheOutlineThatTheSeaIsKeptOutOf() {
        PosedMesh mesh = posed(material -> !material.wire(), instance(FULL, ASTERN_MPS, Damage.NONE, 0));
        for (double zM = -13.1; zM < 13.5; zM += 1.3) {
            double outlineM = 3.8 * Math.pow(1 - Math.pow(Math.abs(zM) / 14, 2.6), 0.7);
            PosedMesh slice = mesh.near(zM, 0.1);
            assertThat(slice.hit(new Vec3(9, 0.01, zM), new Vec3(0, 0.01, zM))
                            .orElseThrow()
                            .x())
                    .isCloseTo(outlineM, within(0.05));
            // The hole in the sea is 0.975 of the outline, so her side must still cover it when she heels.
            assertThat(Brig.DECK.halfWidthM(1.5, zM)).isGreaterThan(0.975 * outlineM);
        }
        assertThat(mesh.points().mapToDouble(Vec3::y).min().orElseThrow()).isCloseTo(-2.8, within(0.05));
    }

    @Test
    void sheCostsLittleMoreThanTheSteamer() {
        assertThat(MODEL.submeshes().stream()
                        .mapToInt(part -> part.mesh().indices().length / 3)
                        .sum())
                .isLessThan(135_000);
    }

    @Test
    void aSailBelliesWithTheWindAndIsHeldByTheMastWhenAback() {
        double hangingM = topsailM(new SailState(1, 0, 0, 0), STILL_MPS, 2, 0);
        double lightM = topsailM(FULL, new Vec2(0, -8), 2, 0);
        double freshM = topsailM(FULL, ASTERN_MPS, 2, 0);
        assertThat(hangingM - lightM).isBetween(0.3, 1.2);
        assertThat(hangingM - freshM).isBetween(1.5, 3.0);

        SailState aback = new SailState(1, 0, -1, 0);
        Vec2 aheadMps = new Vec2(0, 8);
        double mastM = Mast.MAIN.axis(17).z();
        assertThat(topsailM(aback, aheadMps, 0.01, 0)).isBetween(mastM - 0.7, mastM - Mast.MAIN.radiusM(17));
        assertThat(topsailM(aback, aheadMps, 3, 0)).isGreaterThan(mastM);
    }

    @ParameterizedTest
    @CsvSource({"0, -1, 0", "45, 0, 0", "45, 0, 0.4", "-40, -0.5, 0.7"})
    void noMastPassesThroughASail(double braceDeg, double fill, double sceneS) {
        PosedMesh canvas = canvas(new SailState(1, braceDeg, fill, 0), new Vec2(Math.signum(braceDeg) * 10, 4), sceneS);
        for (Mast mast : Mast.values()) {
            Vec3 faceM = Vec3.ofBearing(braceDeg, 0);
            DoubleStream.of(4, 5.5, 7, 8.5, 10, 13, 16, 17.5, 19, 24, 25)
                    .forEach(yM -> assertThat(canvas.hit(
                                    mast.axis(yM).plus(faceM.times(mast.radiusM(yM))),
                                    mast.axis(yM + 1).plus(faceM.times(mast.radiusM(yM + 1)))))
                            .isEmpty());
        }
    }

    @Test
    void aLuffingSailFlogsWhileAFullOneAndASlackOneHardlyMove() {
        SailState luffing = new SailState(1, 0, 0, 0);
        Vec2 abeamMps = new Vec2(10, -6);
        assertThat(greatestStepM(canvas(luffing, abeamMps, 0), canvas(luffing, abeamMps, 0.3)))
                .isGreaterThan(0.7);
        assertThat(greatestStepM(canvas(FULL, abeamMps, 0), canvas(FULL, abeamMps, 0.3)))
                .isLessThan(0.1);
        assertThat(greatestStepM(canvas(luffing, STILL_MPS, 0), canvas(luffing, STILL_MPS, 0.3)))
                .isLessThan(0.05);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void theWeatherYardarmsGoForwardAndTheSpankerAndJibsLieToLeeward(int lee) {
        PosedMesh canvas = canvas(new SailState(1, 35 * lee, 1, 0), new Vec2(10 * lee, -6), 0);
        DoubleUnaryOperator courseM = xM -> canvas.hit(new Vec3(xM, 11.3, -3), new Vec3(xM, 11.3, 7))
                .orElseThrow()
                .z();
        double slope = (courseM.applyAsDouble(3) - courseM.applyAsDouble(-3)) / 6;
        assertThat(Math.toDegrees(Math.atan(slope))).isCloseTo(35.0 * lee, within(4.0));
        assertThat(canvas.points()
                        .filter(atM -> atM.z() > 11 || atM.z() < -16)
                        .mapToDouble(atM -> lee * atM.x())
                        .summaryStatistics())
                .satisfies(out -> assertThat(out.getMin()).isGreaterThan(-0.1))
                .satisfies(out -> assertThat(out.getMax()).isGreaterThan(4));
    }

    @Test
    void sailIsMadeSmoothlyFromRollsOnTheSpars() {
        PosedMesh before = canvas(SailState.FURLED, ASTERN_MPS, 0);
        // Each square sail is rolled on its yard, so nothing hangs between the lower yards and the deck.
        assertThat(before.points().filter(atM -> Math.abs(atM.x()) > 1 && atM.y() < 10.5))
                .isEmpty();
        assertThat(before.hit(new Vec3(2, 19, -20), new Vec3(2, 19, 20))).isEmpty();
        for (int step = 1; step <= 50; step++) {
            PosedMesh after = canvas(new SailState(step / 50.0, 0, 1, 0), ASTERN_MPS, 0);
            assertThat(greatestStepM(before, after)).isLessThan(2);
            before = after;
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 6, 80", "1, 6, 280", "1, 19, 100", "0, 25, 300", "1, 12.6, 0"})
    void aBrokenMastGoesOverTheSideAndLeavesAStumpAndNoRopeInTheAir(int mast, double heightM, double towardsDeg) {
        Damage damage = broken(mast, heightM, towardsDeg);
        double mastM = Brig.DECK.masts().get(mast).footM().z();
        assertThat(instance(FULL, ASTERN_MPS, damage, 9.99)).isEqualTo(instance(FULL, ASTERN_MPS, Damage.NONE, 9.99));

        double side = Math.signum(Math.sin(Math.toRadians(towardsDeg + 1)));
        assertThat(posed(BrigTest::isCanvas, instance(FULL, ASTERN_MPS, damage, 17))
                        .points()
                        .filter(atM -> atM.y() < 1.5)
                        .mapToDouble(atM -> side * atM.x())
                        .average()
                        .orElseThrow())
                .isGreaterThan(4);

        for (double sceneS : new double[] {18, 36, 60}) {
            PosedMesh mesh = posed(material -> true, instance(SailState.FURLED, ASTERN_MPS, damage, sceneS));
            // All that is left aloft near this mast is its stump. The other mast's stays pass lower, or further off.
            double topM = mesh.points()
                    .filter(atM -> Math.abs(atM.z() - mastM) < 2.5)
                    .mapToDouble(Vec3::y)
                    .max()
                    .orElseThrow();
            assertThat(topM).isBetween(heightM - 0.25, heightM + 1.8);
            assertThat(mesh.points().filter(atM -> Math.abs(atM.x()) > 8.6 && atM.y() > (sceneS < 20 ? 3 : -5)))
                    .isEmpty();
        }
    }

    @Test
    void nothingJumpsWhenAMastBreaksOrWhileItFalls() {
        Damage damage = broken(0, 8, 70);
        PosedMesh before = posed(material -> true, instance(FULL, ASTERN_MPS, damage, 10));
        assertThat(before.points().mapToDouble(Vec3::length)).allMatch(Double::isFinite);
        Predicate<Material> moving = material -> material.wire() || isCanvas(material);
        for (double sceneS : new double[] {9.999, 10.7, 12, 13, 14, 15, 19}) {
            // Nothing that falls from the truck can be much faster than sqrt(3 g h), which is 30 m/s.
            assertThat(greatestStepM(
                                    posed(moving, instance(FULL, ASTERN_MPS, damage, sceneS)),
                                    posed(moving, instance(FULL, ASTERN_MPS, damage, sceneS + 0.002)))
                            / 0.002)
                    .as("at %s s", sceneS)
                    .isLessThan(45);
        }
    }

    @Test
    void herLampsAreLitAtNightUntilSheSinksAndAGhostHasNone() {
        Damage sinking = new Damage(0, 1, Vec2.ZERO, List.of(), List.of(), List.of(), Optional.of(5.0));
        ShipView ship = StagedShip.with(sinking).view(Hull.BRIG, Brig.DECK);
        assertThat(Brig.drawList(ship, 4).itemsOf(LocalLight.class)).isNotEmpty();
        assertThat(Brig.drawList(ship, 8).itemsOf(LocalLight.class)).isEmpty();
        assertThat(Brig.drawList(ship, 8).itemsOf(ModelInstance.class).get(0).emissiveScale())
                .isZero();
        ShipView ghost = StagedShip.PLAIN.view(BoatLook.standard(Hull.BRIG, 1, 0.4), Brig.DECK, StagedShip.NIGHT);
        assertThat(Brig.drawList(ghost, 0).items())
                .singleElement()
                .matches(item -> ((ModelInstance) item).opacity() == 0.4);
    }
}
