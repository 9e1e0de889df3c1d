package spindrift.actors.gunboat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.GunSize;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.PlainDeck;
import spindrift.actors.boat.PosedMesh;
import spindrift.actors.boat.ShipView;
import spindrift.actors.boat.StagedShip;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.GunState;
import spindrift.core.math.Vec3;

class GunsOnDeckTest {
    private static final double FIRED_S = 2;
    private static final double LOADED_S = 12;

    private static ShipView gunboat(int perSide, double trainDeg, double elevationDeg) {
        GunState gun = new GunState(Optional.of(FIRED_S), LOADED_S, Optional.empty(), trainDeg, elevationDeg);
        return StagedShip.armed(perSide, gun).view(Hull.GUNBOAT, Gunboat.DECK);
    }

    private static ModelInstance battery(ShipView ship, double sceneS) {
        return GunsOnDeck.drawList(ship, sceneS).itemsOf(ModelInstance.class).get(0);
    }

    private static PosedMesh meshAt(ShipView ship, double sceneS) {
        ModelInstance instance = battery(ship, sceneS);
        return PosedMesh.of(instance.model().build(), instance.controls());
    }

    @ParameterizedTest
    @CsvSource({"3, 90, 0", "3, 62, 9", "16, 115, -6"})
    void eachBoreIsOnTheLineThatItsBallLeavesBy(int perSide, double trainDeg, double elevationDeg) {
        PosedMesh mesh = meshAt(gunboat(perSide, trainDeg, elevationDeg), 0);
        DeckPlan.GunRow row = Gunboat.DECK.guns(perSide);
        for (int side = -1; side <= 1; side += 2) {
            for (Vec3 placeM : row.placesM()) {
                Vec3 bore = Vec3.ofBearing(side * trainDeg, elevationDeg).times(row.size());
                Vec3 muzzleM = new Vec3(
                                side * placeM.x(), placeM.y() + GunSize.TRUNNION_HEIGHT_M * row.size(), placeM.z())
                        .plus(bore.times(GunSize.MUZZLE_M));
                Vec3 lipM = muzzleM.plus(bore.cross(Vec3.UP).times(0.075));
                assertThat(mesh.hit(lipM.plus(bore), lipM.minus(bore))
                                .orElseThrow()
                                .distanceTo(lipM))
                        .isLessThan(0.005);
                Vec3 insideM = muzzleM.plus(bore.cross(Vec3.UP).times(0.03));
                assertThat(mesh.hit(insideM.plus(bore), insideM.minus(bore.times(0.2))))
                        .isEmpty();
            }
        }
    }

    @Test
    void aGunRecoilsWithAJumpAndIsRunOutWhenLoaded() {
        ShipView ship = gunboat(1, 90, 0);
        Model model = battery(ship, 0).model().build();
        Vec3 restM = new Vec3(0, GunSize.TRUNNION_HEIGHT_M, -GunSize.MUZZLE_M);
        DoubleFunction<Vec3> muzzleM =
                sceneS -> model.joints(battery(ship, sceneS).controls())
                        .get(2 * TruckGun.BARREL)
                        .transformPoint(restM);
        Vec3 runOutM = muzzleM.apply(FIRED_S);
        assertThat(muzzleM.apply(FIRED_S + 0.06).y() - runOutM.y()).isBetween(0.05, 0.2);
        assertThat(muzzleM.apply(FIRED_S + 1).distanceTo(runOutM.minus(new Vec3(0.9, 0, 0))))
                .isLessThan(0.001);
        assertThat(muzzleM.apply(LOADED_S).distanceTo(runOutM)).isLessThan(0.001);
        for (double sceneS = FIRED_S - 0.01; sceneS < FIRED_S + 0.3; sceneS += 0.001) {
            assertThat(muzzleM.apply(sceneS).distanceTo(muzzleM.apply(sceneS + 0.001)))
                    .isLessThan(0.012);
        }
    }

    @Test
    void aTruckRollsWithoutSlipping() {
        TruckGun.GunBerth berth = new TruckGun.GunBerth(0, 0.6, 0.6, 0);
        Joint truck =
                TruckGun.joints(new TruckGun.GunPose(0, 0, 0.01, 0), berth).get(TruckGun.FORE_TRUCKS);
        Vec3 treadM = new Vec3(0.33, 0, -0.12);
        assertThat(truck.transformPoint(treadM).distanceTo(treadM)).isLessThan(0.001);
    }

    @Test
    void aGunTrainsSmoothlyBetweenTicks() {
        StagedShip training = new StagedShip(sceneS -> StagedShip.armed(
                        1, new GunState(Optional.empty(), 0, Optional.empty(), 90 + Math.ceil(60 * sceneS), 0))
                .conditionAt(0));
        assertThat(battery(training.view(Hull.GUNBOAT, Gunboat.DECK), 10.25 / 60)
                        .controls()
                        .get(0))
                .isCloseTo(10.25, within(1e-9));
    }

    @Test
    void aRowboatsGunsStandClearOfItsGunwale() {
        GunState gun = new GunState(Optional.empty(), 0, Optional.empty(), 90, 0);
        DeckPlan deck = new PlainDeck(Hull.ROWBOAT, 0, 0.45);
        PosedMesh guns = meshAt(StagedShip.armed(1, gun).view(Hull.ROWBOAT, deck), 0);
        assertThat(guns.points().filter(pointM -> pointM.x() > 0.78))
                .isNotEmpty()
                .allMatch(pointM -> pointM.y() > 0.47);
        assertThat(guns.hit(new Vec3(0.1, 1, 0.01), new Vec3(0.1, 0, 0.01)))
                .as("its platform")
                .isPresent();
    }

    @Test
    void aUsersModelAndACrateBringTheirOwnGuns() {
        ShipView ship = gunboat(3, 90, 0);
        ShipView own =
                new ShipView(ship.look(), 1, ship.deck(), false, ship.poses(), ship.history(), ship.environment());
        ShipView crate = new ShipView(
                BoatLook.standard(Hull.CRATE, 1, 1),
                1,
                ship.deck(),
                true,
                ship.poses(),
                ship.history(),
                ship.environment());
        assertThat(List.of(own, crate, gunboat(0, 90, 0)))
                .allMatch(view -> GunsOnDeck.drawList(view, 0).items().isEmpty());
    }
}
