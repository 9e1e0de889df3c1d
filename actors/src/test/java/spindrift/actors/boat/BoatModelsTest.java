package spindrift.actors.boat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.actors.gunboat.Gunboat;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.Submesh;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

class BoatModelsTest {
    private static final Map<Hull, Model> MODELS = Map.of(
            Hull.STEAMER,
            BoatModels.STEAMER.build(),
            Hull.GUNBOAT,
            Gunboat.KIND.model().apply(ShipFit.STANDARD).build(),
            Hull.ROWBOAT,
            BoatModels.ROWBOAT.build(),
            Hull.CRATE,
            BoatModels.CRATE.build());

    private static Stream<Vec3> points(Hull hull) {
        return MODELS.get(hull).submeshes().stream()
                .map(Submesh::mesh)
                .flatMap(mesh -> IntStream.range(0, mesh.vertexCount()).mapToObj(mesh::position));
    }

    /** Returns the points where the edges of a submesh cross y = 0. */
    private static List<Vec3> waterline(Submesh submesh) {
        List<Vec3> crossings = new ArrayList<>();
        int[] indices = submesh.mesh().indices();
        for (int i = 0; i < indices.length; i++) {
            Vec3 from = submesh.mesh().position(indices[i]);
            Vec3 to = submesh.mesh().position(indices[i % 3 == 2 ? i - 2 : i + 1]);
            if (from.y() <= 0 && to.y() > 0) {
                crossings.add(from.plus(to.minus(from).times(from.y() / (from.y() - to.y()))));
            }
        }
        return crossings;
    }

    /** Returns the waterline of the outer skin, which is the widest submesh. Ribs and linings lie inside it. */
    private static List<Vec3> waterline(Hull hull) {
        return MODELS.get(hull).submeshes().stream()
                .map(BoatModelsTest::waterline)
                .max(Comparator.comparingDouble(
                        line -> line.stream().mapToDouble(Vec3::x).max().orElse(0)))
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(names = {"STEAMER", "GUNBOAT", "ROWBOAT", "CRATE"})
    void aModelHasTheSizeOfItsHull(Hull hull) {
        DoubleSummaryStatistics along =
                waterline(hull).stream().mapToDouble(Vec3::z).summaryStatistics();
        DoubleSummaryStatistics across =
                waterline(hull).stream().mapToDouble(Vec3::x).summaryStatistics();
        assertThat(along.getMin()).isCloseTo(-hull.lengthM() / 2, withinPercentage(6));
        assertThat(along.getMax()).isCloseTo(hull.lengthM() / 2, withinPercentage(6));
        assertThat(across.getMin()).isCloseTo(-hull.beamM() / 2, withinPercentage(4));
        assertThat(across.getMax()).isCloseTo(hull.beamM() / 2, withinPercentage(4));
        assertThat(points(hull).mapToDouble(Vec3::y).min().orElseThrow()).isCloseTo(-hull.draftM(), within(0.05));
    }

    @ParameterizedTest
    @EnumSource(names = {"STEAMER", "GUNBOAT", "ROWBOAT"})
    void theWaterlineFollowsTheOutlineThatTheSeaIsKeptOutOf(Hull hull) {
        assertThat(waterline(hull).stream().filter(point -> Math.abs(point.z()) < 0.45 * hull.lengthM()))
                .hasSizeGreaterThan(40)
                .allSatisfy(point -> {
                    double halfWidthM = hull.beamM()
                            / 2
                            * Math.pow(1 - Math.pow(Math.abs(2 * point.z() / hull.lengthM()), 2.6), 0.7);
                    assertThat(Math.abs(point.x())).isCloseTo(halfWidthM, within(0.04 * hull.beamM()));
                });
    }

    @ParameterizedTest
    @EnumSource(names = {"STEAMER", "GUNBOAT", "ROWBOAT", "CRATE"})
    void trianglesFaceTheWayOfTheirNormals(Hull hull) {
        for (Submesh submesh : MODELS.get(hull).submeshes()) {
            List<Vec3> wound = submesh.mesh().normals();
            float[] given = submesh.normals();
            double agreeing = 0;
            double all = 0;
            for (int i = 0; i < wound.size(); i++) {
                agreeing += wound.get(i).dot(new Vec3(given[3 * i], given[3 * i + 1], given[3 * i + 2]));
                all += wound.get(i).length();
            }
            assertThat(agreeing / all).isBetween(0.9, 1.001);
        }
    }

    @Test
    void aFloorUnderARoofSeesLessSky() {
        ModelBuilder model = new ModelBuilder();
        model.parts().add(GridMesh.of(2, 2, (aft, right) -> new Vec3(20 * right - 10, 0, 20 * aft - 10)));
        model.parts().at(0, 2, 0).lathe(0, 0, 2, 0);
        float[] colours = model.build(-1).get(0).colours();
        // A disc that is as high as its radius hides half of the sky, by cosine.
        assertThat(colours[4 * 4 + 3]).isCloseTo(0.56f, within(0.08f));
        assertThat(colours[3]).isGreaterThan(0.95f);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 8, 0", "90, 0, 0, -8", "200, 6, 0, 0", "45, 6, -7, 3"})
    void theFlagFliesDownTheApparentWind(double headingDeg, double speedMps, double eastMps, double southMps) {
        Vec2 velocityMps = Vec2.ofBearing(headingDeg).times(speedMps);
        Vec2 apparentMps = new Vec2(eastMps, southMps).minus(velocityMps);
        ModelInstance instance = SteamShip.STEAMER
                .drawList(
                        new ShipView(
                                BoatLook.standard(Hull.STEAMER, 1, 1),
                                1,
                                SteamerDeck.PLAN,
                                true,
                                timeS -> Pose.of(velocityMps.times(timeS).atHeight(0), headingDeg, 0, 0),
                                StagedShip.PLAIN,
                                new SteadyEnvironment(new Vec2(eastMps, southMps), 1)),
                        3.3)
                .itemsOf(ModelInstance.class)
                .get(0);
        Vec3 fly = instance.pose().directionToWorld(fly(instance.controls()));
        assertThat(fly.normalized().dot(apparentMps.atHeight(0).normalized())).isGreaterThan(0.9);
    }

    @Test
    void theFlagHangsInACalmAndFluttersInABreeze() {
        assertThat(fly(List.of(0.0, 0.0, 1.0)).elevationDeg()).isLessThan(-70);
        assertThat(fly(List.of(0.0, 0.0, 1.0))).isEqualTo(fly(List.of(0.0, 0.0, 1.2)));
        assertThat(fly(List.of(8.0, 0.0, 1.0))
                        .minus(fly(List.of(8.0, 0.0, 1.2)))
                        .length())
                .isGreaterThan(0.05);
    }

    /** Returns the vector from the staff to the middle of the vertices that the last joint holds. */
    private static Vec3 fly(List<Double> controls) {
        Model steamer = MODELS.get(Hull.STEAMER);
        List<Joint> joints = steamer.joints(controls);
        Joint last = joints.get(joints.size() - 1);
        List<Vec3> edge = steamer.submeshes().stream()
                .flatMap(submesh -> IntStream.range(0, submesh.mesh().vertexCount())
                        .filter(i -> submesh.joints()[4 * i] == joints.size() - 1)
                        .mapToObj(submesh.mesh()::position))
                .toList();
        Vec3 restM = edge.stream().reduce(Vec3::plus).orElseThrow().times(1.0 / edge.size());
        return last.transformPoint(restM).minus(Flag.HOIST_M);
    }
}
