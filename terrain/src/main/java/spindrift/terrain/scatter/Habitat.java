package spindrift.terrain.scatter;

import static spindrift.terrain.scatter.ScatterKind.ACACIA;
import static spindrift.terrain.scatter.ScatterKind.ALMOND;
import static spindrift.terrain.scatter.ScatterKind.BIRCH;
import static spindrift.terrain.scatter.ScatterKind.CACTUS;
import static spindrift.terrain.scatter.ScatterKind.FERN;
import static spindrift.terrain.scatter.ScatterKind.FIG;
import static spindrift.terrain.scatter.ScatterKind.KAPOK;
import static spindrift.terrain.scatter.ScatterKind.OAK;
import static spindrift.terrain.scatter.ScatterKind.PALM;
import static spindrift.terrain.scatter.ScatterKind.PINE;
import static spindrift.terrain.scatter.ScatterKind.SAGE;
import static spindrift.terrain.scatter.ScatterKind.SHRUB;
import static spindrift.terrain.scatter.ScatterKind.SNAG;
import static spindrift.terrain.scatter.ScatterKind.SPRUCE;
import static spindrift.terrain.scatter.ScatterKind.TREE_FERN;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.terrain.island.Biome;

/**
 * The plants of a biome.
 *
 * @param shore the tree along its beaches
 * @param canopy its forest trees, repeated by how common they are. Neighbours in the list share groves.
 * @param emergent a tree that stands alone, over the others or among them
 * @param floor the plant that covers the forest floor
 * @param forestFraction the fraction of its soil that is forest
 * @param scrub the chance of a bush on open soil
 * @param tint multiplies the colour of its trees and bushes
 * @param grass multiplies the colour of its grass
 */
public record Habitat(
        ScatterKind shore,
        List<ScatterKind> canopy,
        ScatterKind emergent,
        ScatterKind bush,
        ScatterKind floor,
        double forestFraction,
        double scrub,
        Rgb tint,
        Rgb grass) {
    public static Habitat of(Biome biome) {
        List<ScatterKind> canopy =
                switch (biome) {
                    case TROPICAL -> List.of(ALMOND, ALMOND, FIG, FIG, FIG, FIG, FIG, PALM);
                    case TEMPERATE -> List.of(BIRCH, BIRCH, OAK, OAK, OAK, OAK, PINE);
                    case ARID -> List.of(ACACIA, ACACIA, CACTUS, CACTUS);
                    case BOREAL -> List.of(BIRCH, SPRUCE, SPRUCE, SPRUCE, SPRUCE, SPRUCE, PINE);
                    case VOLCANIC -> List.of(TREE_FERN, TREE_FERN, ALMOND, ALMOND, FIG);
                };
        return switch (biome) {
            case TROPICAL -> new Habitat(PALM, canopy, KAPOK, SHRUB, FERN, 1, 1, Rgb.WHITE, Rgb.WHITE);
            case TEMPERATE ->
                new Habitat(PINE, canopy, OAK, SHRUB, FERN, 0.8, 0.22, new Rgb(1.08, 1, 1.05), new Rgb(1.1, 1.02, 1));
            case ARID ->
                new Habitat(PALM, canopy, SNAG, SAGE, SAGE, 0.12, 0.2, new Rgb(0.95, 0.88, 1), new Rgb(2.4, 1.4, 2.2));
            case BOREAL ->
                new Habitat(
                        PINE, canopy, SNAG, SHRUB, FERN, 0.85, 0.25, new Rgb(0.88, 0.8, 1.1), new Rgb(1.1, 0.9, 1.15));
            case VOLCANIC ->
                new Habitat(
                        PALM, canopy, SNAG, SHRUB, FERN, 0.6, 0.55, new Rgb(0.75, 0.78, 0.95), new Rgb(1.05, 1, 0.9));
        };
    }

    /** Returns every variant of its trees and bushes. */
    public List<ScatterVariant> variants() {
        List<ScatterKind> others = List.of(shore, emergent, bush, floor);
        return ScatterVariant.ALL.stream()
                .filter(variant -> canopy.contains(variant.kind()) || others.contains(variant.kind()))
                .toList();
    }
}
