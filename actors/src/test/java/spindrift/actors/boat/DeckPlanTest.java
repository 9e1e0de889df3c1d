package spindrift.actors.boat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.actors.brig.Brig;
import spindrift.actors.gunboat.Gunboat;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.parts.Shapes;
import spindrift.actors.state.GunState;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Checks the ships' deck plans against their meshes. */
class DeckPlanTest {
    private static final GunState LOADED = new GunState(Optional.empty(), 0, Optional.empty(), 90, 0);
    private static final double SHOULDERS_M = 0.2;

    private record FittedShip(String name, DeckPlan deck, int guns, PosedMesh mesh) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final List<FittedShip> SHIPS = List.of(
            brig(0),
            brig(7),
            brig(16),
            fitted(Hull.STEAMER, SteamerDeck.PLAN, SteamShip.STEAMER, 0),
            fitted(Hull.STEAMER, SteamerDeck.PLAN, SteamShip.STEAMER, 4),
            fitted(Hull.STEAMER, SteamerDeck.PLAN, SteamShip.STEAMER, 16),
            fitted(Hull.GUNBOAT, Gunboat.DECK, Gunboat.KIND, 0),
            fitted(Hull.GUNBOAT, Gunboat.DECK, Gunboat.KIND, 3),
            fitted(Hull.GUNBOAT, Gunboat.DECK, Gunboat.KIND, 8),
            fitted(Hull.GUNBOAT, Gunboat.DECK, Gunboat.KIND, 16));

    private static FittedShip brig(int guns) {
        ModelInstance instance = Brig.drawList(StagedShip.armed(guns, LOADED).view(Hull.BRIG, Brig.DECK), 0)
                .itemsOf(ModelInstance.class)
                .get(0);
        return new FittedShip(
                "BRIG with " + guns,
                Brig.DECK,
                guns,
                PosedMesh.of(instance.model().build(), instance.controls()));
    }

    private static FittedShip fitted(Hull hull, DeckPlan deck, SteamShip kind, int guns) {
        ModelInstance instance = kind.drawList(StagedShip.armed(guns, LOADED).view(hull, deck), 0)
                .itemsOf(ModelInstance.class)
                .get(0);
        return new FittedShip(
                hull + " with " + guns,
                deck,
                guns,
                PosedMesh.of(instance.model().build(), instance.controls()));
    }

    static List<FittedShip> ships() {
        return SHIPS;
    }

    static Stream<FittedShip> armedShips() {
        return SHIPS.stream().filter(ship -> ship.guns > 0);
    }

    @ParameterizedTest
    @MethodSource("ships")
    void theWidthIsThatOfThePlating(FittedShip ship) {
        for (double zM = -11.03; zM < 11.5; zM += 2) {
            PosedMesh slice = ship.mesh.near(zM, 0.1);
            for (double yM : new double[] {-1.1, -0.3, 0.4}) {
                assertThat(slice.hit(new Vec3(9, yM, zM), new Vec3(0, yM, zM))
                                .orElseThrow()
                                .x())
                        .isCloseTo(ship.deck.halfWidthM(yM, zM), within(0.04));
            }
        }
        double extraM = ship.deck == Brig.DECK ? 1 : 0;
        assertThat(List.of(new Vec2(0, 17), new Vec2(1, -17), new Vec2(-1.9 - extraM, 0), new Vec2(2.6 + extraM, 0)))
                .allSatisfy(
                        yz -> assertThat(ship.deck.halfWidthM(yz.x(), yz.z())).isZero());
    }

    @ParameterizedTest
    @MethodSource("ships")
    void eachMastIsWhereThePlanSays(FittedShip ship) {
        assertThat(ship.deck.masts()).hasSize(2).allSatisfy(mast -> {
            for (double up : new double[] {0.05, 0.4, 0.98}) {
                Vec3 axisM = mast.footM().mix(mast.topM(), up);
                assertThat(ship.mesh.hit(axisM, axisM.plus(new Vec3(1.3 * mast.radiusM(), 0, 0))))
                        .isPresent();
            }
        });
    }

    @ParameterizedTest
    @MethodSource("ships")
    void aPersonHasAFloorAndRoomAtEveryStationAndAlongEveryWalk(FittedShip ship) {
        DeckPlan.CrewStations crew = ship.deck.stations(ship.guns);
        Stream<Vec3> stations = Stream.of(crew.helm().stream(), crew.hauling().stream(), crew.standing().stream())
                .flatMap(some -> some.map(DeckPlan.CrewStation::atM));
        Stream<Vec3> steps = crew.walksM().stream()
                .flatMap(walk -> IntStream.range(1, walk.size())
                        .mapToObj(leg ->
                                Shapes.curve(5, along -> walk.get(leg - 1).mix(walk.get(leg), along))))
                .flatMap(List::stream);
        assertThat(Stream.concat(stations, steps).filter(feetM -> !hasRoom(ship, feetM)))
                .isEmpty();
    }

    private static boolean hasRoom(FittedShip ship, Vec3 feetM) {
        PosedMesh slice = ship.mesh.near(feetM.z(), SHOULDERS_M);
        boolean floored = slice.hit(feetM.plus(Vec3.UP.times(1.72)), feetM.minus(Vec3.UP))
                .filter(floorM -> floorM.distanceTo(feetM) < 0.04)
                .isPresent();
        boolean clearOfFittings = IntStream.range(0, 32).allMatch(spoke -> {
            Vec3 middleM = feetM.plus(Vec3.UP.times(0.15 + 0.05 * spoke));
            Vec3 halfM = Vec3.ofBearing(67 * spoke, 0).times(SHOULDERS_M);
            return slice.hit(middleM.minus(halfM), middleM.plus(halfM)).isEmpty();
        });
        DeckPlan.GunRow row = ship.deck.guns(ship.guns);
        return floored
                && clearOfFittings
                && row.placesM().stream()
                        .noneMatch(gunM -> Math.abs(feetM.z() - gunM.z()) < 0.45 * row.size() + SHOULDERS_M
                                && Math.abs(feetM.x()) > gunM.x() - 1.9 * row.size() - SHOULDERS_M
                                && feetM.y() < gunM.y() + 1);
    }

    @ParameterizedTest
    @MethodSource("armedShips")
    void eachGunHasAClearLineOfFireAndRoomToRecoil(FittedShip ship) {
        DeckPlan.GunRow row = ship.deck.guns(ship.guns);
        double size = row.size();
        assertThat(row.placesM()).hasSize(ship.guns).isSortedAccordingTo(Comparator.comparingDouble(Vec3::z));
        assertThat(row.placesM().stream().flatMap(gunM -> Stream.of(gunM, new Vec3(-gunM.x(), gunM.y(), gunM.z()))))
                .allSatisfy(gunM -> {
                    PosedMesh slice = ship.mesh.near(gunM.z(), 1.2);
                    double beamDeg = Math.copySign(90, gunM.x());
                    Vec3 trunnionsM = gunM.plus(Vec3.UP.times(GunSize.TRUNNION_HEIGHT_M * size));
                    assertThat(slice.hit(trunnionsM, gunM.minus(Vec3.UP))
                                    .orElseThrow()
                                    .y())
                            .isCloseTo(gunM.y(), within(0.03));
                    for (Vec2 aim : List.of(new Vec2(0, -12), new Vec2(0, 15), new Vec2(-28, 3), new Vec2(28, 3))) {
                        assertThat(slice.hit(
                                        trunnionsM,
                                        trunnionsM.plus(Vec3.ofBearing(beamDeg + aim.x(), aim.z())
                                                .times(2))))
                                .isEmpty();
                    }
                    for (Vec3 offM : List.of(new Vec3(0, 0.15, -0.42), new Vec3(0, 0.15, 0.42), new Vec3(0, 0.7, 0))) {
                        Vec3 fromM = gunM.plus(offM.times(size));
                        assertThat(slice.hit(
                                        fromM,
                                        fromM.minus(Vec3.ofBearing(beamDeg, 0).times(1.9 * size))))
                                .isEmpty();
                    }
                });
    }
}
