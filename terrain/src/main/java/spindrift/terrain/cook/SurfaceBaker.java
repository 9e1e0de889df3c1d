package spindrift.terrain.cook;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.terrain.ground.GroundCover;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.shape.IslandSdf;
import spindrift.terrain.shape.Landform;

/** Bakes a terrain mesh's vertex attributes: normals, sand, soil and rock by slope, and sky visibility. */
final class SurfaceBaker {
    private static final int HORIZON_BEARINGS = 10;
    private static final int HORIZON_STEPS = 9;

    private final Landform form;
    private final IslandSdf field;
    private final Grid heightM;
    private final Grid bankM;
    private final Grid meanHeightM;
    private final TriangleMesh mesh;
    private final float[] normals;
    private final float[] broadNormals;
    private final float[] relaxed;
    private final double cellM;
    private final int seed;
    private final List<Vec2> bearings = IntStream.range(0, HORIZON_BEARINGS)
            .mapToObj(i -> Vec2.ofBearing(11 + 360.0 * i / HORIZON_BEARINGS))
            .toList();

    /** {@code cellM} is the size of the mesh's cells. */
    SurfaceBaker(Landform form, IslandSdf field, TriangleMesh mesh, double cellM, Grid heightM, Grid bankM) {
        this.form = form;
        this.field = field;
        this.mesh = mesh;
        this.cellM = cellM;
        this.heightM = heightM;
        this.bankM = bankM;
        meanHeightM = heightM.blurred(14);
        seed = (int) Hash.of(form.spec().seed(), "cover");
        // The last vertex closes the mesh from below, and its long triangles would bend the rim's normals.
        int apex = mesh.vertexCount() - 1;
        int[] indices = mesh.indices();
        int firstApex = Ints.indexOf(indices, apex);
        int surface = (firstApex < 0 ? indices.length : firstApex) / 3;
        TriangleMesh top = new TriangleMesh(mesh.positions(), Arrays.copyOf(indices, 3 * surface));
        List<Vec3> unitNormals = top.normals().stream()
                .map(sum -> sum.plus(Vec3.UP.times(1e-9)).normalized())
                .toList();
        normals = TriangleMesh.of(unitNormals, top.indices()).positions();
        broadNormals = MeshSmoothing.neighbourMeans(top, MeshSmoothing.neighbourMeans(top, normals));
        relaxed = MeshSmoothing.neighbourMeans(top, MeshSmoothing.neighbourMeans(top, mesh.positions()));
    }

    private static Vec3 vectorAt(float[] values, int vertex) {
        return new Vec3(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    GroundMesh bake() {
        int[] packedNormals = new int[mesh.vertexCount()];
        int[] covers = new int[mesh.vertexCount()];
        IntStream.range(0, covers.length).parallel().forEach(vertex -> {
            packedNormals[vertex] = GroundMesh.packNormal(vectorAt(normals, vertex), meadowAt(mesh.position(vertex)));
            covers[vertex] = coverOf(vertex).packed();
        });
        return new GroundMesh(mesh, packedNormals, covers);
    }

    private GroundCover coverOf(int vertex) {
        Vec3 place = mesh.position(vertex);
        Vec3 normal = vectorAt(normals, vertex);
        double level = 0.6 * vectorAt(broadNormals, vertex).y() + 0.4 * normal.y();
        double edge = 0.5 + 1.5 * place.minus(vectorAt(relaxed, vertex)).dot(normal) / cellM;
        if (place.y() < -6) {
            return new GroundCover(Scalars.smoothstep(0.55, 0.8, level), 0, edge, 1);
        }
        Vec2 point = place.flat();
        double cliff = form.cliff().at(point);
        double inlandM = -form.seawardM().at(point) + 7 * noise(1, point, 20);
        double beachM = 13 * Math.min(Math.sqrt(form.spec().radiusM() / 350), 1);
        double low = Scalars.smoothstep(Scalars.mix(6.5, 0.5, cliff), Scalars.mix(4.5, -0.5, cliff), place.y());
        double wetness = form.spec().biome().wetness();
        double soil = Scalars.smoothstep(0.62 - 0.26 * wetness, 0.86 - 0.17 * wetness, level)
                * Scalars.mix(
                        Scalars.smoothstep(4, 11, place.y()), Scalars.smoothstep(beachM, beachM + 15, inlandM), low);
        double bank = Scalars.smoothstep(-0.5, 2, bankM.at(point));
        return new GroundCover(
                Scalars.smoothstep(0.62, 0.85, level) * Math.max(low, 0.5 * (1 - bank)),
                soil * bank,
                // Soft strata are pale, and wet banks are dark.
                (edge + 0.14 * field.softnessAt(place) - 0.04) * Scalars.mix(0.6, 1, bank),
                skyVisibilityAt(place, normal));
    }

    /** Returns how treeless a position is. Ridges, heights and dry biomes are open, and gullies are wooded. */
    private double meadowAt(Vec3 placeM) {
        if (placeM.y() < 1) {
            return 0;
        }
        double ridgeM = placeM.y() - meanHeightM.at(placeM.flat());
        double open = 0.45 * (noise(2, placeM.flat(), 95) + 0.5 * noise(3, placeM.flat(), 40))
                + 0.3 * Scalars.smoothstep(15, 90, placeM.y())
                + 0.09 * Scalars.clamp(ridgeM, -3, 3)
                + 0.6 * Scalars.smoothstep(5, 12, ridgeM)
                + 0.95 * (1 - form.spec().biome().wetness())
                - 0.17;
        return Scalars.smoothstep(0.1, 0.55, open);
    }

    /** Returns the unoccluded fraction of the sky, relative to a level surface. Shading accounts for steepness. */
    private double skyVisibilityAt(Vec3 placeM, Vec3 normal) {
        Vec3 eye = placeM.plus(normal.times(1.5 * cellM));
        double open = 0;
        for (Vec2 bearing : bearings) {
            double steepest = 0;
            double rangeM = 1.5 * cellM;
            for (int step = 0; step < HORIZON_STEPS; step++) {
                steepest = Math.max(steepest, (heightM.at(eye.flat().plus(bearing.times(rangeM))) - eye.y()) / rangeM);
                rangeM *= 1.65;
            }
            open += 1 / (1 + steepest * steepest);
        }
        return Math.min(open / HORIZON_BEARINGS / (0.6 + 0.4 * Math.max(normal.y(), 0)), 1);
    }

    private double noise(int purpose, Vec2 pointM, double sizeM) {
        return 1.35 * Noise.gradient(seed + purpose, pointM.x() / sizeM, pointM.z() / sizeM, 0);
    }
}
