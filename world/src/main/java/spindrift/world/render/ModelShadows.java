package spindrift.world.render;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.ActorShadows;
import spindrift.engine.render.ActorShadows.ShadowTile;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;

/** Draws the actors' shadow atlas. The instances that look largest get a tile each, so spacing costs no sharpness. */
final class ModelShadows {
    private static final Variants SHADOW = new Variants("world/model_shadow.vert", "world/model_shadow.frag");

    /** The radius in pixels below which a shadow would not be visible. */
    private static final double MIN_PIXELS = 1.5;

    /** Leaves room for the blur. */
    private static final double MARGIN = 1.04;

    private final Uniforms poses;
    private final LazyTarget atlas;

    ModelShadows(GlScope scope, Uniforms poses) {
        this.poses = poses;
        int side = ActorShadows.TILES_ACROSS * ActorShadows.TILE_TEXELS;
        atlas = new LazyTarget(scope, own -> Target.of(own, side, side, Format.DEPTH));
    }

    Optional<ActorShadows> draw(List<PlacedInstance> placements, View view, Lighting lighting) {
        List<PlacedInstance> opaque =
                placements.stream().filter(placed -> !placed.isTranslucent()).toList();
        List<ShadowTile> tiles = opaque.stream()
                .filter(placed -> placed.instance().model().hasShadowTile())
                .filter(placed -> placed.apparentSize() > MIN_PIXELS * view.pixelAngle())
                .sorted(Comparator.comparingDouble(PlacedInstance::apparentSize).reversed())
                .limit((long) ActorShadows.TILES_ACROSS * ActorShadows.TILES_ACROSS)
                .map(placed -> new ShadowTile(placed.centreM(), quantised(MARGIN * placed.radiusM())))
                .toList();
        if (tiles.isEmpty()) {
            return Optional.empty();
        }
        Target target = atlas.get();
        ActorShadows shadows = new ActorShadows(target.depth().withDepthCompare(), lighting.sunDirection(), tiles);
        target.clearDepth();
        target.begin(Blend.REPLACE, Depth.WRITE);
        int side = ActorShadows.TILE_TEXELS;
        int across = ActorShadows.TILES_ACROSS;
        for (int tile = 0; tile < tiles.size(); tile++) {
            target.setViewport(tile % across * side, tile / across * side, side, side);
            for (PlacedInstance placed : opaque) {
                if (tiles.get(tile).overlaps(placed.centreM(), placed.radiusM(), shadows.sun())) {
                    drawInto(tile, placed, shadows);
                }
            }
        }
        return Optional.of(shadows);
    }

    private void drawInto(int tile, PlacedInstance placed, ActorShadows shadows) {
        casters(placed)
                .forEach(part -> part.drawBothSides(
                        programFor(Program.PLAIN, part).with(shadows).setInt("tile", tile), placed));
    }

    /** Draws depth into the current target, as a local light at the eye-relative {@code lightM} sees it. */
    void drawCasters(List<PlacedInstance> placements, View light, Vec3 lightM, double rangeM) {
        for (PlacedInstance placed : placements) {
            if (!placed.isTranslucent() && placed.isLitBy(light, lightM, rangeM)) {
                casters(placed)
                        .filter(part -> part.material.source.blocksLocalLight())
                        .forEach(part -> part.drawBothSides(
                                programFor("LOCAL_LIGHT", part).with(light).set("lightPosition", lightM), placed));
            }
        }
    }

    private static Stream<GpuPrimitive> casters(PlacedInstance placed) {
        return placed.model().parts.stream().filter(part -> part.hasOpacityOfAtLeast(GpuPrimitive.HALF_OPACITY));
    }

    private Program programFor(String pass, GpuPrimitive part) {
        return SHADOW.get(pass, part.vertexVariant(), part.material.depthVariant())
                .with(part)
                .with(poses)
                .set("solidOpacity", GpuPrimitive.HALF_OPACITY);
    }

    /** Rounds a radius up to a quarter of an octave, so that texels keep their size while a flag flaps. */
    private static double quantised(double radiusM) {
        return StrictMath.pow(2, Math.ceil(4 * StrictMath.log(radiusM) / StrictMath.log(2)) / 4);
    }
}
