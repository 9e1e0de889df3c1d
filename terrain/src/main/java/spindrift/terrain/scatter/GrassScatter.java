package spindrift.terrain.scatter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Box;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundCover;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.scatter.ScatterInstance.Appearance;

/** Scatters grass and seabed plants. They are too many to store, so each chunk is made on demand from its seed. */
public final class GrassScatter {
    /** The greatest draw distance of a tuft. */
    public static final double DRAW_DISTANCE_M = 110;

    /** Every tuft is drawn within this distance. Beyond it they thin out, so each covers about as many pixels. */
    private static final double DENSE_M = 22;

    /** The distance beyond a clearing over which the grass returns. */
    private static final double FRINGE_M = 3;

    private static final double TUFT_M2 = 0.3;
    private static final int MAX_TUFTS = 8000;

    private final Ground ground;
    private final SortedMap<ScatterChunk, int[]> triangles = new TreeMap<>();

    public GrassScatter(Ground ground) {
        this.ground = ground;
        GroundMesh surface = ground.surface();
        Map<ScatterChunk, IntStream.Builder> found = new TreeMap<>();
        IntPredicate fertile = vertex -> surface.cover(vertex).green() > 0.01
                || SeabedScatter.suits(surface.mesh().position(vertex).y());
        SurfaceSampler.trianglesOf(
                        surface, fertile.and(vertex -> surface.normal(vertex).y() > 0.7))
                .forEach(first -> found.computeIfAbsent(ScatterChunk.of(cornerOf(first)), chunk -> IntStream.builder())
                        .add(first));
        found.forEach((chunk, firsts) -> triangles.put(chunk, firsts.build().toArray()));
    }

    /** Returns the chunks that may have grass, in a fixed order. */
    public List<ScatterChunk> chunks() {
        return List.copyOf(triangles.keySet());
    }

    /** Returns the bounds of the grass in one of {@link #chunks}. */
    public Box bounds(ScatterChunk chunk) {
        int[] indices = ground.surface().mesh().indices();
        List<Vec3> corners = Arrays.stream(trianglesIn(chunk))
                .flatMap(first -> Arrays.stream(indices, first, first + 3))
                .mapToObj(ground.surface().mesh()::position)
                .toList();
        Box box = TriangleMesh.of(corners, new int[0]).bounds();
        Vec3 slack = new Vec3(2, 2, 2);
        return new Box(box.low().minus(slack), box.high().plus(slack));
    }

    public ScatterInstances scatter(ScatterChunk chunk) {
        long seed = Hash.of(ground.spec().seed(), "grass");
        RandomStream random = new RandomStream(Hash.of(seed, chunk.column(), chunk.row()));
        Rgb colour = Habitat.of(ground.spec().biome()).grass();
        List<ScatterInstance> tufts = new ArrayList<>();
        new SurfaceSampler(ground.surface(), trianglesIn(chunk)).sample(TUFT_M2, MAX_TUFTS, random, site -> {
            if (SeabedScatter.suits(site.heightM())) {
                SeabedScatter.at(site, ground.spec().biome(), seed, random).ifPresent(tufts::add);
                return;
            }
            double lush = Scalars.smoothstep(-0.5, 0.5, site.noise(seed, 4));
            GroundCover cover = site.cover();
            if (site.heightM() > PlantScatter.TIDE_LINE_M
                    && ground.bankM().at(site.atM()) > PlantScatter.BANK_M
                    && random.unit() < Scalars.smoothstep(0.1 - 0.12 * lush, 0.7 - 0.55 * lush, cover.green())) {
                double straw = Scalars.clamp(0.25 + 0.5 * site.noise(seed + 1, 11) + 0.6 * cover.sand(), 0, 1);
                Rgb tint = colour.times(Rgb.WHITE.mix(new Rgb(1.6, 1.25, 1.7), straw))
                        .times(random.between(0.8, 1.2));
                double drawDistanceM = Math.min(
                        DENSE_M / Math.sqrt(1 - random.unit()), 0.95 * DRAW_DISTANCE_M * random.between(0.7, 1));
                Appearance appearance = new Appearance(tint, cover.skyVisibility(), site.normal(), drawDistanceM);
                double scale = random.between(0.7, 1.15) * Scalars.mix(0.65, 1.2, lush);
                tufts.add(ScatterInstance.anyOf(ScatterKind.GRASS, site.pointM(), scale, appearance, random));
            }
        });
        tufts.removeIf(this::isCleared);
        return ScatterInstances.of(tufts);
    }

    private boolean isCleared(ScatterInstance tuft) {
        Vec2 atM = tuft.rootM().flat();
        double fringeM = FRINGE_M * Hash.unit(Hash.of(1, Double.doubleToLongBits(atM.x())));
        return ground.spec().clearings().stream()
                .anyMatch(clearing ->
                        clearing.kind() != Clearing.ClearingKind.MEADOW && clearing.outsideM(atM) < fringeM);
    }

    private int[] trianglesIn(ScatterChunk chunk) {
        return triangles.getOrDefault(chunk, new int[0]);
    }

    private Vec3 cornerOf(int first) {
        return ground.surface().mesh().position(ground.surface().mesh().indices()[first]);
    }
}
