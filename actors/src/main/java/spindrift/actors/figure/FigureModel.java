package spindrift.actors.figure;

import java.util.List;
import java.util.function.Function;
import spindrift.actors.figure.mesh.FigureMesh;
import spindrift.actors.figure.mesh.Outfit;
import spindrift.actors.figure.mesh.Physique;
import spindrift.actors.figure.pose.FigureRig;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ProceduralModel;
import spindrift.core.cache.Caches;
import spindrift.core.digest.HashTag;

/**
 * Identifies and builds one of a fixed set of figures, at one level of detail. Its controls are those of a
 * {@link Posture}.
 *
 * @param variant which of that dress's figures it is
 * @param level 0 for the finest level of detail
 */
public record FigureModel(Dress dress, int variant, int level) implements ModelId {
    /** The least size of a pixel at which level 1 is used. Each later level's is three times the last's. */
    private static final double SECOND_LEVEL_PIXEL_M = 0.005;

    private static final int LEVEL_RATIO = 3;

    /** The error of each level, in the smallest pixels that it is drawn with. */
    private static final double ERROR_PIXELS = 0.3;

    /** The coarseness of the mesh that each level is simplified from. */
    private static final List<Double> COARSENESS = List.of(1.0, 1.6, 2.6, 2.6, 2.6);

    private static final Function<FigureModel, FigureMesh> COARSEST_MESHES = Caches.memoize(32, FigureModel::mesh);

    /** A kind of clothing, with the number of different figures that wear it. */
    public enum Dress {
        WORKER(20, 0),
        OFFICER(3, 20),
        SURGEON(2, 40);

        private final int variants;
        private final int firstPhysique;

        Dress(int variants, int firstPhysique) {
            this.variants = variants;
            this.firstPhysique = firstPhysique;
        }

        public int variants() {
            return variants;
        }
    }

    @HashTag("FigureModel")
    private record HashedFigure(Dress dress, int variant) {}

    @Override
    public FigureModel atDetail(double pixelM) {
        int chosen = 0;
        while (chosen < COARSENESS.size() - 1 && pixelM >= leastPixelM(chosen + 1)) {
            chosen++;
        }
        return new FigureModel(dress, variant, chosen);
    }

    private static double leastPixelM(int level) {
        return SECOND_LEVEL_PIXEL_M * StrictMath.pow(LEVEL_RATIO, level - 1);
    }

    @Override
    public Model build() {
        FigureMesh mesh = level < 2 ? mesh() : COARSEST_MESHES.apply(new FigureModel(dress, variant, 2));
        return new ProceduralModel(
                mesh.simplified(ERROR_PIXELS * leastPixelM(level)), controls -> FigureRig.joints(Posture.of(controls)));
    }

    private FigureMesh mesh() {
        Outfit outfit =
                switch (dress) {
                    case WORKER -> Outfit.worker(variant);
                    case OFFICER -> Outfit.officer(variant);
                    case SURGEON -> Outfit.surgeon(variant);
                };
        return FigureMesh.of(Physique.of(dress.firstPhysique + variant), outfit, COARSENESS.get(level));
    }

    @Override
    public boolean hasShadowTile() {
        return false;
    }

    @Override
    public Record canonicalForm() {
        return new HashedFigure(dress, variant);
    }
}
