package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.claim.ClaimFlags;
import spindrift.actors.model.Joint;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.Clearing;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.world.source.WorldSource;

/** Checks the flagstaff and the flags of a claimed island. */
class ClaimFlagTest {
    private static final String ISLAND = "island 'i', recipe: 'mesa', radius: 60, at: [0, -300]; ";

    @TempDir
    Path folder;

    private Film load(String body) {
        return new Scripts(folder)
                .load("shot('a') { duration 20.s; " + ISLAND + body + "; camera { " + Scripts.FIXED + " } }");
    }

    /** Returns the models on the island, lowest first. The ships are south of the origin. */
    private static List<ModelInstance> ashore(Film film, double timeS) {
        return Scripts.sample(film, Math.round(30 * timeS)).drawList().itemsOf(ModelInstance.class).stream()
                .filter(instance -> instance.pose().positionM().z() < -200)
                .sorted(Comparator.comparingDouble(
                        instance -> instance.pose().positionM().y()))
                .toList();
    }

    private static double flagHeightM(Film film, double timeS) {
        List<ModelInstance> models = ashore(film, timeS);
        assertThat(models).hasSize(2);
        return models.get(1).pose().positionM().y()
                - models.get(0).pose().positionM().y();
    }

    @Test
    void theStaffStandsOnTheGroundInAClearingAndItsFlagIsSeenFromTheSea() {
        Film film = load("ship('a') { start at: [0, 100]; claim 'i' }");
        Vec3 footM = ashore(film, 0).get(0).pose().positionM();
        Vec3 flagM = ashore(film, 0).get(1).pose().positionM();
        TerrainQuery terrain = new WorldSource(film).actorsAt(0).environment().terrain();
        Clearing clearing =
                Scripts.sample(film, 0).islands().get(0).spec().clearings().get(0);

        assertThat(footM.y()).isGreaterThan(4);
        assertThat(terrain.clearanceM(footM, TerrainQuery.Detail.MESH)).isCloseTo(0, within(0.7));
        assertThat(clearing.outsideM(footM.flat().minus(new Vec2(0, -300)))).isLessThan(-10);
        assertThat(IntStream.range(0, 12)
                        .mapToObj(spoke -> Vec2.ofBearing(30.0 * spoke)
                                .times(400)
                                .plus(footM.flat())
                                .atHeight(3)))
                .filteredOn(eyeM -> IntStream.range(0, 400)
                        .allMatch(step ->
                                terrain.clearanceM(flagM.mix(eyeM, step / 400.0), TerrainQuery.Detail.FINE) > 0))
                .hasSizeGreaterThan(9);
    }

    @Test
    void theQueryFindsTheStaffWhichKeepsOffALighthouse() {
        String ship = "ship('a') { start at: [0, 100]; claim 'i' }";
        Vec3 footM = ashore(load(ship), 0).get(0).pose().positionM();
        Film film = load("lighthouse 'l', at: flagstaff('i'), height: 10; " + ship);
        Vec2 towerM = new WorldSource(film)
                .actorsAt(0).actors().stream()
                        .filter(actor -> actor.name().equals("l"))
                        .findFirst()
                        .orElseThrow()
                        .poseAt(0)
                        .positionM()
                        .flat();

        assertThat(towerM.distanceTo(footM.flat())).isLessThan(1e-6);
        assertThat(ClaimFlags.staffsIn(Scripts.sample(film, 0).drawList()))
                .singleElement()
                .matches(staffM -> staffM.flat().distanceTo(towerM) > 15);
    }

    @Test
    void aFlagIsHoistedAtItsClaimAndLoweredForTheNext() {
        Film film = load(
                "ship('a') { start at: [0, 100]; claim 'i', at: 2.s }; ship('b') { start at: [90, 100]; claim 'i', at: 12.s }");

        assertThat(ashore(film, 1.9)).hasSize(1);
        assertThat(flagHeightM(film, 2.1)).isLessThan(4);
        assertThat(flagHeightM(film, 4)).isBetween(8.0, 12.0);
        assertThat(flagHeightM(film, 7)).isGreaterThan(16);
        assertThat(flagHeightM(film, 11.9)).isLessThan(4);
        assertThat(flagHeightM(film, 17)).isGreaterThan(16);
        assertThat(ashore(film, 17).get(1).model())
                .isNotEqualTo(ashore(film, 7).get(1).model());
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 250})
    void theFlagStreamsDownwind(int fromDeg) {
        ModelInstance flag = ashore(
                        load("weather { wind 10, from: " + fromDeg + " }; ship('a') { start at: [0, 100]; claim 'i' }"),
                        1)
                .get(1);
        Joint last = Iterables.getLast(flag.model().build().joints(flag.controls()));
        Vec3 flyM = flag.pose().directionToWorld(last.transformPoint(new Vec3(0, 0, 7.4)));

        assertThat(flyM.flat().dot(Vec2.ofBearing(fromDeg + 180))).isGreaterThan(5.5);
    }
}
