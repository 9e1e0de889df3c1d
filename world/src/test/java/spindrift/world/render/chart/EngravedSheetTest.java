package spindrift.world.render.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.film.ChartSpec;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Heightmap;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.chart.Polyline;

/** Checks a sheet's geometry against formulas and the cooked terrain, with no device. */
class EngravedSheetTest {
    private static final Vec2 ORIGIN_M = new Vec2(7000, -3000);
    private static final IslandSpec CRESCENT = new IslandSpec(3, Recipe.CRESCENT, Biome.TROPICAL, 120, 0.5);
    private static final Supplier<Grid> COOKED_M = Suppliers.memoize(() -> IslandCooker.heightfield(CRESCENT))::get;

    /** A cone 60 m high, whose coast is a circle of 160 m. */
    private static IslandSpec cone() {
        float[] fractions = new float[200 * 200];
        for (int index = 0; index < fractions.length; index++) {
            fractions[index] = (float) Math.max(
                    1 - new Vec2(index % 200 - 99.5, Math.floorDiv(index, 200) - 99.5).length() / 80, 0);
        }
        return new IslandSpec(1, Recipe.PLAIN, Biome.ARID, 200, 0, Optional.of(Heightmap.of(200, 200, 60, fractions)));
    }

    /** Returns a sheet of 1,000 by 560 points, with a ship 400 points west of its centre and her contract 400 east. */
    private static ChartSheet sheet(double pointM, IslandSpec spec, Vec2... places) {
        Rectangle paperM = new Rectangle(Vec2.ZERO, new Vec2(500, 280).times(pointM));
        Vec2 shipM = ORIGIN_M.plus(new Vec2(-400 * pointM, 0));
        ChartVoyage voyage = new ChartVoyage(
                new ChartVoyage.ChartedShip(
                        new ChartText("Tern"), ChartVoyage.Rig.SAIL, Rgb.WHITE, shipM, 90, false, 1),
                List.of(shipM),
                List.of(),
                List.of(),
                List.of(new ChartVoyage.ContractMark(
                        new ChartText("Mail"), ORIGIN_M.plus(new Vec2(400 * pointM, 0)), Optional.empty())));
        List<ChartSheet.ChartedIsland> islands = Stream.of(places)
                .map(place -> new ChartSheet.ChartedIsland(
                        new ChartText("A Long Name"), new Island(spec, ORIGIN_M.plus(place.times(pointM)))))
                .toList();
        return new ChartSheet(
                1,
                ORIGIN_M,
                new ChartSpec.SheetLayout(paperM, paperM.grown(-40 * pointM), pointM),
                new ChartText("Title"),
                List.of(),
                islands,
                voyage);
    }

    @Test
    void aConesCoastIsItsCircleAndTheFieldIsTheDistanceToIt() {
        Vec2 centre = new Vec2(100, -50);
        EngravedSheet engraved = new EngravedSheet(sheet(4, cone(), centre));

        assertThat(engraved.islands.get(0).coasts)
                .singleElement()
                .satisfies(coast -> assertThat(coast)
                        .hasSizeGreaterThan(100)
                        .allSatisfy(
                                place -> assertThat(place.distanceTo(centre)).isCloseTo(40, within(1.0))));
        for (int bearingDeg = 0; bearingDeg < 360; bearingDeg += 17) {
            for (double radius : new double[] {20, 45, 140}) {
                assertThat(engraved.field.distanceAt(
                                centre.plus(Vec2.ofBearing(bearingDeg).times(radius))))
                        .isCloseTo(radius - 40, within(1.5));
            }
        }
    }

    /** The scales are those of the exact, the eroded and the plain heights. */
    @ParameterizedTest
    @ValueSource(doubles = {0.9, 3, 9})
    void theCoastLiesOnTheCookedIslandsZeroContour(double pointM) {
        ChartSheet sheet = sheet(pointM, CRESCENT, Vec2.ZERO);
        List<Vec2> tracedM = new IslandSurvey(sheet, sheet.islands().get(0))
                .coasts.stream()
                        .flatMap(List::stream)
                        .map(place -> place.times(pointM))
                        .toList();
        Grid heightM = COOKED_M.get();
        List<Vec2> trueM = IntStream.range(0, heightM.values().length - heightM.side())
                .filter(index -> (heightM.values()[index] > 0) != (heightM.values()[index + 1] > 0)
                        || (heightM.values()[index] > 0) != (heightM.values()[index + heightM.side()] > 0))
                .mapToObj(heightM::positionOf)
                .toList();
        double toleranceM = heightM.cellM() + pointM;

        assertThat(shareWithin(tracedM, trueM, toleranceM)).isGreaterThan(0.95);
        assertThat(shareWithin(trueM, tracedM, toleranceM)).isGreaterThan(0.95);
    }

    private static double shareWithin(List<Vec2> points, List<Vec2> others, double distance) {
        return (double) points.stream()
                        .filter(point -> others.stream().anyMatch(other -> other.distanceTo(point) < distance))
                        .count()
                / points.size();
    }

    @Test
    void soundingsAreTheDepthsOfTheCookedSeabed() {
        List<EngravedSheet.Sounding> soundings = new EngravedSheet(sheet(1.5, CRESCENT, Vec2.ZERO)).soundings;

        assertThat(soundings).filteredOn(sounding -> sounding.depthM() < 30).hasSizeGreaterThan(30);
        assertThat(soundings)
                .allSatisfy(sounding -> assertThat((double) sounding.depthM())
                        .isCloseTo(-COOKED_M.get().at(sounding.place().times(1.5)), within(1.5)));
    }

    @Test
    void theCourseEndsAtItsMarkAndGoesRoundAnIslandInItsWay() {
        Polyline course = new EngravedSheet(sheet(4, cone(), new Vec2(0, -60), new Vec2(-200, 10))).voyage.course;

        assertThat(course.at(0).distanceTo(new Vec2(-400, 0))).isLessThan(1e-6);
        assertThat(course.at(course.length()).distanceTo(new Vec2(400, 0))).isLessThan(1e-6);
        assertThat(course.resampled(1))
                .allMatch(
                        place -> place.distanceTo(new Vec2(0, -60)) > 45 && place.distanceTo(new Vec2(-200, 10)) > 45);
    }

    @Test
    void textWrapsAtSpacesOrElseBetweenWholeCharacters() {
        assertThat(new ChartText("The Voyage of the Tern").wrapped(17).text()).isEqualTo("The Voyage\nof the Tern");
        assertThat(new ChartText("𠮷".repeat(6)).wrapped(4).text()).isEqualTo("𠮷𠮷𠮷\n𠮷𠮷𠮷");
    }

    @Test
    void crowdedIslandsAreAllNamedWithNoOverlap() {
        Vec2[] places = IntStream.range(0, 6)
                .mapToObj(index -> new Vec2(30 * (index % 2), 60 + 24 * (index >> 1)))
                .toArray(Vec2[]::new);
        List<Rectangle> names = new EngravedSheet(sheet(20, CRESCENT, places))
                .names.stream()
                        .map(name -> new Rectangle(name.centre(), name.text().half()))
                        .toList();

        assertThat(names)
                .hasSize(6)
                .allSatisfy(name -> assertThat(names).filteredOn(name::overlaps).hasSize(1));
    }
}
