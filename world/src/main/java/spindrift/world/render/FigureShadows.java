package spindrift.world.render;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.render.CastShadows;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.world.model.ModelId;

/** Draws the actors' shadow atlas. The instances that look largest get a tile each, so spacing costs no sharpness. */
final class FigureShadows {
    /** The radius in pixels below which a shadow would not be visible. */
    private static final double LEAST_PIXELS = 1.5;

    /** Leaves room for the blur. */
    private static final double MARGIN = 1.04;

    /** Models that come in hundreds, and get no tiles of their own. */
    private static final Set<ModelId.Kind> SMALL = EnumSet.of(ModelId.Kind.GULL, ModelId.Kind.FISH);

    private FigureShadows() {}

    static Optional<CastShadows> draw(FigureParts parts, List<FigurePlacing> placings, View view, Lighting lighting) {
        List<FigurePlacing> solid =
                placings.stream().filter(placing -> !placing.isGhost()).toList();
        List<CastShadows.Tile> tiles = solid.stream()
                .filter(placing -> !SMALL.contains(placing.figure().model().kind()))
                .filter(placing -> placing.apparentSize() > LEAST_PIXELS * view.pixelAngle())
                .sorted(Comparator.comparingDouble(FigurePlacing::apparentSize).reversed())
                .limit((long) CastShadows.TILES_ACROSS * CastShadows.TILES_ACROSS)
                .map(placing -> new CastShadows.Tile(placing.middleM(), steadied(MARGIN * placing.radiusM())))
                .toList();
        if (tiles.isEmpty()) {
            return Optional.empty();
        }
        CastShadows shadows = new CastShadows(parts.shadowMap, lighting.sunDirection(), tiles);
        parts.shadowTarget.clearDepth();
        parts.shadowTarget.begin(Blend.REPLACE, Depth.WRITE);
        int side = CastShadows.TILE_TEXELS;
        for (int tile = 0; tile < tiles.size(); tile++) {
            parts.shadowTarget.narrowTo(
                    tile % CastShadows.TILES_ACROSS * side, tile / CastShadows.TILES_ACROSS * side, side, side);
            for (FigurePlacing placing : solid) {
                if (tiles.get(tile).meets(placing.middleM(), placing.radiusM(), shadows.sun())) {
                    drawInto(tile, placing, parts, shadows);
                }
            }
        }
        return Optional.of(shadows);
    }

    private static void drawInto(int tile, FigurePlacing placing, FigureParts parts, CastShadows shadows) {
        for (FigureModel.Part part : placing.model().parts) {
            parts.shadow
                    .get(part.variant().contains("CUTOUT") ? "CUTOUT" : Program.PLAIN)
                    .with(shadows)
                    .with(part.material())
                    .with(placing)
                    .storage(0, parts.joints)
                    .setInt("tile", tile)
                    .draw(part.mesh());
        }
    }

    /** Rounds a radius up to a quarter of an octave, so that texels keep their size while a flag flaps. */
    private static double steadied(double radiusM) {
        return StrictMath.pow(2, Math.ceil(4 * StrictMath.log(radiusM) / StrictMath.log(2)) / 4);
    }
}
