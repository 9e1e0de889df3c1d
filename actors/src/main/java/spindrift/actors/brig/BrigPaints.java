package spindrift.actors.brig;

import spindrift.actors.boat.Livery;
import spindrift.actors.model.Material;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Paint;
import spindrift.core.math.Rgb;

/** The paints of one brig. {@code hull} and {@code strake} are painted wood, and {@code planks} is planking in white. */
record BrigPaints(Paint hull, Paint strake, Paint planks, Paint copper) {
    static final Paint OAK = new Paint(Finish.TIMBER, 0.2, 0.115, 0.055);
    static final Paint RED = new Paint(Finish.TIMBER, 0.2, 0.032, 0.018);
    static final Paint BLACK = new Paint(Finish.TIMBER, 0.022, 0.02, 0.019);
    static final Paint CREAM = new Paint(Finish.TIMBER, 0.72, 0.64, 0.48);
    static final Paint GILT = new Paint(Finish.of(() -> Material.plain(0.75, 0.5)), 0.62, 0.37, 0.09);

    static BrigPaints of(Livery livery) {
        return new BrigPaints(
                new Paint(
                        Finish.TIMBER,
                        livery.hull().orElse(new Rgb(0.013, 0.013, 0.014)).times(1.2)),
                new Paint(
                        Finish.TIMBER,
                        livery.funnel().orElse(new Rgb(0.36, 0.185, 0.042)).times(1.2)),
                new Paint(Finish.tiled(HullTextures::paintedPlanks, HullTextures.PAINTED_TILE_M), Rgb.WHITE),
                new Paint(Finish.tiled(HullTextures::copper, HullTextures.COPPER_TILE_M), Rgb.WHITE));
    }

    /** Returns planking in the colour of another paint. */
    Paint planked(Paint paint) {
        return new Paint(planks.finish(), paint.colour().times(0.9));
    }
}
