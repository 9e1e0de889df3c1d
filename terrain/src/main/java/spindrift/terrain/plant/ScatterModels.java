package spindrift.terrain.plant;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.VertexClustering;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.plant.Broadleaf.CrownSpec;
import spindrift.terrain.plant.Fronds.RosetteSpec;
import spindrift.terrain.rock.RockMesher;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.scatter.ScatterVariant;

/** Generates the model of each plant and rock variant, rooted at the origin. */
public final class ScatterModels {
    /** The decimation cell size for each coarser level of detail of a rock of unit radius. */
    private static final List<Double> ROCK_CELLS = List.of(0.11, 0.36);

    private static final Rgb DARK_BARK = new Rgb(0.115, 0.092, 0.068);
    private static final Rgb PALE_BARK = new Rgb(0.26, 0.225, 0.18);
    private static final Rgb BIRCH_BARK = new Rgb(0.55, 0.53, 0.48);
    private static final Rgb PINE_BARK = new Rgb(0.16, 0.1, 0.065);

    private ScatterModels() {}

    /** Returns a variant's levels of detail, finest first. A plant has one, and an impostor beyond that. */
    public static List<List<PlantPart>> levels(ScatterVariant variant) {
        return variant.kind().isRock()
                ? rock(variant)
                : List.of(plant(variant.kind(), new RandomStream(variant.seed())));
    }

    /** Generates a plant. {@code kind} must not be a rock. */
    static List<PlantPart> plant(ScatterKind kind, RandomStream random) {
        return switch (kind) {
            case PALM, TREE_FERN, FERN -> new Fronds(rosetteOf(kind), random).grow();
            case SPRUCE -> Conifer.grow(kind, random);
            case CACTUS -> LeaflessTrees.cactus(kind, random);
            case SNAG -> LeaflessTrees.snag(kind, random);
            case GRASS -> List.of(tuft(random));
            default -> new Broadleaf(kind, crownOf(kind), random).grow();
        };
    }

    private static RosetteSpec rosetteOf(ScatterKind kind) {
        return switch (kind) {
            case PALM -> new RosetteSpec(11.6, 28, 5.9, 44, -22, 0.95, new Rgb(0.06, 0.112, 0.018), PALE_BARK);
            case TREE_FERN -> new RosetteSpec(4, 18, 3, 22, 0, 0.3, new Rgb(0.075, 0.145, 0.025), DARK_BARK);
            case FERN -> new RosetteSpec(0, 12, 1.9, 17, 25, 0.3, new Rgb(0.062, 0.112, 0.026), DARK_BARK);
            default -> throw new IllegalArgumentException(kind + " has no rosette of fronds");
        };
    }

    private static CrownSpec crownOf(ScatterKind kind) {
        return switch (kind) {
            case KAPOK -> new CrownSpec(LeafTile.FINE, 32, 42, 0.8, 0.42, 0.52, new Rgb(0.1, 0.132, 0.026), PALE_BARK);
            case FIG -> new CrownSpec(LeafTile.BROAD, 36, 34, 0.66, 0.62, 0.38, new Rgb(0.07, 0.118, 0.022), DARK_BARK);
            case ALMOND ->
                new CrownSpec(LeafTile.BROAD, 30, 32, 0.72, 0.42, 0.27, new Rgb(0.05, 0.105, 0.024), DARK_BARK);
            case OAK -> new CrownSpec(LeafTile.FINE, 38, 38, 0.7, 0.72, 0.4, new Rgb(0.066, 0.108, 0.024), DARK_BARK);
            case BIRCH ->
                new CrownSpec(LeafTile.FINE, 34, 28, 0.56, 1.15, 0.18, new Rgb(0.095, 0.142, 0.03), BIRCH_BARK);
            case PINE ->
                new CrownSpec(LeafTile.NEEDLES, 26, 50, 0.52, 0.45, 0.27, new Rgb(0.046, 0.08, 0.026), PINE_BARK);
            case ACACIA ->
                new CrownSpec(LeafTile.FINE, 24, 36, 0.6, 0.24, 0.22, new Rgb(0.085, 0.115, 0.034), DARK_BARK);
            case SAGE -> new CrownSpec(LeafTile.FINE, 11, 18, 0.28, 0.8, 0, new Rgb(0.105, 0.135, 0.06), DARK_BARK);
            case SHRUB -> new CrownSpec(LeafTile.BROAD, 15, 18, 0.42, 0.7, 0, new Rgb(0.066, 0.104, 0.024), DARK_BARK);
            default -> throw new IllegalArgumentException(kind + " has no crown of clumps");
        };
    }

    /** Generates a grass tuft: three crossed cards, whose bases are at or under the ground and do not flutter. */
    private static PlantPart tuft(RandomStream random) {
        PlantPartBuilder cards = new PlantPartBuilder(PlantPart.PartMaterial.LEAVES);
        for (int card = 0; card < 3; card++) {
            Vec2 across = Vec2.ofBearing(120 * card + 10 * random.gaussian());
            Vec3 along =
                    across.turnedLeft().times(0.1).atHeight(ScatterKind.GRASS.heightM() * random.between(0.45, 0.6));
            Vec3 normal = across.turnedLeft().times(0.3).atHeight(1);
            VertexShading foot = new VertexShading(normal, new Rgb(0.022, 0.04, 0.011), 0.4, 0);
            VertexShading tip = new VertexShading(normal, new Rgb(0.125, 0.175, 0.04), 1, 0.4);
            Vec3 halfWidth = across.times(ScatterKind.GRASS.crownM()).atHeight(0);
            cards.card(LeafTile.BLADES, along.minus(Vec3.UP.times(0.05)), halfWidth, along, foot, tip);
        }
        return cards.build();
    }

    private static List<List<PlantPart>> rock(ScatterVariant variant) {
        TriangleMesh fine = variant.kind() == ScatterKind.FORMATION
                ? RockMesher.formation(variant.seed())
                : RockMesher.boulder(variant.seed(), variant.kind() == ScatterKind.PEBBLE ? 3 : 5);
        return Stream.concat(
                        Stream.of(fine), ROCK_CELLS.stream().map(cell -> new VertexClustering(fine, cell).coarse()))
                .map(mesh -> List.of(stone(mesh)))
                .toList();
    }

    /** Wraps a rock mesh as a part, with its curvature stored in the colour attribute. */
    private static PlantPart stone(TriangleMesh mesh) {
        PlantPartBuilder part = new PlantPartBuilder(PlantPart.PartMaterial.STONE);
        List<Vec3> normals = mesh.normals();
        double[] edges = RockMesher.convexities(mesh);
        IntFunction<VertexShading> shading = vertex -> {
            double heightM = mesh.position(vertex).y();
            double sky = Scalars.mix(0.5, 1, Scalars.smoothstep(-0.25, 0.35, heightM));
            return new VertexShading(normals.get(vertex), Rgb.WHITE.times(edges[vertex] * edges[vertex]), sky, 0);
        };
        part.add(mesh, shading, 0);
        return part.build();
    }
}
