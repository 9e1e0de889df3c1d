package spindrift.terrain.flora;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spindrift.engine.math.Box;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.Skin;

/**
 * Scatters an island's grass and seabed plants. They are too many to store, so each chunk is generated on demand,
 * deterministically.
 */
public final class Meadow {
    /** The greatest draw distance of a tuft. */
    public static final double REACH_M = 110;

    /** Every tuft is drawn within this distance. Beyond it they thin out, so each covers about as many pixels. */
    private static final double DENSE_M = 22;

    private static final double TUFT_M2 = 0.3;
    private static final int MOST_TUFTS = 8000;

    private final Ground ground;
    private final SortedMap<Chunk, int[]> triangles = new TreeMap<>();

    public Meadow(Ground ground) {
        this.ground = ground;
        Skin skin = ground.skin();
        Map<Chunk, IntStream.Builder> found = new TreeMap<>();
        Dartboard.trianglesOf(
                        skin,
                        vertex -> (skin.cover(vertex).green() > 0.01
                                        || Seaweed.suits(
                                                skin.mesh().position(vertex).y()))
                                && skin.normal(vertex).y() > 0.7)
                .forEach(first -> found.computeIfAbsent(Chunk.of(cornerOf(first)), chunk -> IntStream.builder())
                        .add(first));
        found.forEach((chunk, firsts) -> triangles.put(chunk, firsts.build().toArray()));
    }

    /** Returns the chunks that may have grass, in a fixed order. */
    public List<Chunk> chunks() {
        return List.copyOf(triangles.keySet());
    }

    /** Returns the bounds of the grass in one of {@link #chunks}. */
    public Box bounds(Chunk chunk) {
        int[] indices = ground.skin().mesh().indices();
        List<Vec3> corners = Arrays.stream(trianglesIn(chunk))
                .flatMap(first -> Arrays.stream(indices, first, first + 3))
                .mapToObj(ground.skin().mesh()::position)
                .toList();
        Box box = Triangles.of(corners, new int[0]).bounds();
        Vec3 slack = new Vec3(2, 2, 2);
        return new Box(box.low().minus(slack), box.high().plus(slack));
    }

    public Props sow(Chunk chunk) {
        long seed = Hash.of(ground.spec().seed(), "grass");
        RandomStream random = new RandomStream(Hash.of(seed, chunk.column(), chunk.row()));
        Rgb colour = Habitat.of(ground.spec().biome()).grass();
        List<Prop> tufts = new ArrayList<>();
        new Dartboard(ground.skin(), trianglesIn(chunk)).throwDarts(TUFT_M2, MOST_TUFTS, random, site -> {
            if (Seaweed.suits(site.heightM())) {
                Seaweed.at(site, ground.spec().biome(), seed, random).ifPresent(tufts::add);
                return;
            }
            double lush = Scalars.smoothstep(-0.5, 0.5, site.patch(seed, 4));
            if (site.heightM() > PlantScatter.TIDE_LINE_M
                    && ground.bankM().at(site.pointM().flat()) > PlantScatter.BANK_M
                    && random.unit()
                            < Scalars.smoothstep(
                                    0.1 - 0.12 * lush,
                                    0.7 - 0.55 * lush,
                                    site.cover().green())) {
                double straw = Scalars.clamp(
                        0.25
                                + 0.5 * site.patch(seed + 1, 11)
                                + 0.6 * site.cover().sand(),
                        0,
                        1);
                Rgb tint = colour.times(Rgb.WHITE.towards(new Rgb(1.6, 1.25, 1.7), straw))
                        .times(random.between(0.8, 1.2));
                double reachM =
                        Math.min(DENSE_M / Math.sqrt(1 - random.unit()), 0.95 * REACH_M * random.between(0.7, 1));
                Prop.Look look = new Prop.Look(tint, site.cover().sky(), site.normal(), reachM);
                double scale = random.between(0.7, 1.15) * Scalars.mix(0.65, 1.2, lush);
                tufts.add(new Prop(
                        Strain.anyOf(Kind.GRASS, random),
                        site.pointM(),
                        scale,
                        random.direction(),
                        random.between(0, 0.3),
                        look));
            }
        });
        return Props.of(tufts);
    }

    private int[] trianglesIn(Chunk chunk) {
        return triangles.getOrDefault(chunk, new int[0]);
    }

    private Vec3 cornerOf(int first) {
        return ground.skin().mesh().position(ground.skin().mesh().indices()[first]);
    }
}
