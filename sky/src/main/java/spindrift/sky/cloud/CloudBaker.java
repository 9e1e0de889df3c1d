package spindrift.sky.cloud;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.SurfaceNets;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.VertexClustering;
import spindrift.core.mesh.Volume;
import spindrift.core.noise.Noise;

/** Bakes a cloud shape's meshes and per-vertex lighting from its density field. */
final class CloudBaker {
    /** Levels of detail stop when a cell would exceed this fraction of the radius. */
    private static final double COARSEST_CELL = 0.26;

    private final CloudShapeId id;
    private final double featureScale;
    private final TriangleMesh finest;
    private final List<VertexClustering> coarser = new ArrayList<>();
    private final Volume density;
    private final Volume coarseDensity;

    /** {@code samples} come from {@link CloudVolumeGenerator#generate}. */
    CloudBaker(CloudShapeId id, byte[] samples) {
        this.id = id;
        featureScale = id.kind().featureScale();
        density = CloudVolumeGenerator.field(id, samples);
        finest = SurfaceNets.mesh(density).mortonOrdered();
        CloudKind kind = id.kind();
        for (double cellM = 2 * kind.cellM(); cellM < COARSEST_CELL * kind.radiusM(); cellM *= 2) {
            coarser.add(new VertexClustering(finest, cellM));
        }
        coarseDensity = densityOf(density).halved();
    }

    /** Converts a generated field to a density from 0 to 1, in place. */
    static Volume densityOf(Volume field) {
        float[] values = field.values();
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) Scalars.clamp(0.35 + 0.6 * values[i], 0, 1);
        }
        return field;
    }

    CloudShape shape() {
        List<int[]> surroundings = atEveryLevel(ambient());
        List<CloudShape.Level> levels = new ArrayList<>();
        for (int level = 0; level <= coarser.size(); level++) {
            TriangleMesh mesh = level == 0 ? finest : coarser.get(level - 1).coarse();
            levels.add(new CloudShape.Level(mesh, packedNormals(mesh), surroundings.get(level)));
        }
        return new CloudShape(levels, finest.bounds());
    }

    private int[] packedNormals(TriangleMesh mesh) {
        List<Vec3> normals = mesh.normals();
        return IntStream.range(0, mesh.vertexCount())
                .map(vertex -> {
                    Vec3 normal =
                            normals.get(vertex).times(0.5 / (normals.get(vertex).length() + 1e-9));
                    return IntArrayCodec.packUnorm4x8(
                            0.5 + normal.x(), 0.5 + normal.y(), 0.5 + normal.z(), softness(mesh.position(vertex)));
                })
                .toArray();
    }

    /** Returns the edge softness. Cloud is crisp where it rises, and ragged near its base and where it evaporates. */
    private double softness(Vec3 placeM) {
        Vec3 place = placeM.times(1 / (330 * featureScale));
        double patch = Scalars.smoothstep(0.1, 0.6, Noise.gradient((int) id.seed(), place.x(), place.y(), place.z()));
        double least =
                switch (id.kind()) {
                    case THUNDERHEAD, TOWER, HEAP -> 0;
                    case SHELF -> 0.8;
                    case BANK -> 0.3;
                    case PUFF -> 0.45;
                    case SCRAP -> 1;
                };
        return Math.max(least, 0.9 * Scalars.smoothstep(170, 10, placeM.y() / featureScale) + 0.6 * patch);
    }

    private int[] ambient() {
        List<Vec3> upward = Stream.concat(Stream.of(Vec3.UP), ring(40, 32)).toList();
        Volume sky = visibility(upward, 260 * featureScale);
        Volume sea = visibility(ring(0, -17).toList(), 78 * featureScale);
        Volume bulk = coarseDensity.blurred(55 * featureScale);
        return perVertex(place -> IntArrayCodec.packUnorm4x8(
                Math.sqrt(sky.at(place)),
                sea.at(place),
                id.kind() == CloudKind.SCRAP ? 1 : Scalars.smoothstep(0, 110, place.y() / featureScale),
                bulk.at(place)));
    }

    private static Stream<Vec3> ring(double firstBearingDeg, double elevationDeg) {
        return IntStream.range(0, 4).mapToObj(i -> Vec3.ofBearing(firstBearingDeg + 90 * i, elevationDeg));
    }

    /**
     * Returns the diffuse transmittance from these directions. It falls to a quarter through {@code depthM} of cloud.
     */
    private Volume visibility(List<Vec3> directions, double depthM) {
        Volume mean = coarseDensity.blank();
        for (Vec3 direction : directions) {
            float[] paths = coarseDensity.integratedTowards(direction).values();
            for (int i = 0; i < paths.length; i++) {
                double passed = 1 / (1 + paths[i] / depthM);
                mean.values()[i] += (float) (passed * passed / directions.size());
            }
        }
        return mean;
    }

    /**
     * Bakes one light direction for each level's vertices. The four bytes are the direct light, the square roots of
     * short-range and long-range scattered light, and the rim light.
     */
    List<int[]> sunlight(Vec3 sun) {
        Volume paths = density.integratedTowards(sun);
        Volume coarsePaths = paths.halved();
        ToDoubleFunction<Vec3> near = multipleScattering(coarsePaths, 60 * featureScale, 16 * featureScale);
        ToDoubleFunction<Vec3> far = multipleScattering(coarsePaths, 200 * featureScale, 60 * featureScale);
        return atEveryLevel(perVertex(place -> {
            double path = paths.at(place) / featureScale;
            return IntArrayCodec.packUnorm4x8(
                    StrictMath.exp(-path / 26),
                    Math.sqrt(near.applyAsDouble(place)),
                    Math.sqrt(far.applyAsDouble(place)),
                    StrictMath.exp(-path / 220));
        }));
    }

    /** Approximates multiple scattering: light attenuated over {@code depthM}, averaged over the nearby cloud. */
    private ToDoubleFunction<Vec3> multipleScattering(Volume paths, double depthM, double blurM) {
        Volume lit = coarseDensity.blank();
        float[] densities = coarseDensity.values();
        for (int i = 0; i < densities.length; i++) {
            lit.values()[i] =
                    densities[i] > 0 ? (float) (densities[i] * StrictMath.exp(-paths.values()[i] / depthM)) : 0;
        }
        Volume light = lit.blurred(blurM);
        Volume matter = coarseDensity.blurred(blurM);
        return place -> light.at(place) / (matter.at(place) + 1e-5);
    }

    private int[] perVertex(ToIntFunction<Vec3> packed) {
        return IntStream.range(0, finest.vertexCount())
                .map(vertex -> packed.applyAsInt(finest.position(vertex)))
                .toArray();
    }

    private List<int[]> atEveryLevel(int[] packed) {
        return Stream.concat(Stream.of(packed), coarser.stream().map(level -> level.average(packed)))
                .toList();
    }
}
