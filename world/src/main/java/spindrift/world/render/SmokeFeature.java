package spindrift.world.render;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import spindrift.actors.model.SmokePuff;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.RenderPhase;
import spindrift.world.state.SceneSnapshot;

/** Draws puffs of smoke as soft sprites, the furthest first. */
final class SmokeFeature implements RenderFeature<SceneSnapshot> {
    private static final Variants SPRITE = new Variants("world/smoke.vert", "world/smoke.frag");
    private static final int BILLOW_SIDE = 128;

    private final Supplier<Texture> billows;

    SmokeFeature(GlScope scope) {
        billows = Suppliers.memoize(() -> Texture.pattern(scope, BILLOW_SIDE, bakeBillows()))::get;
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        List<SmokePuff> puffs = snapshot.drawList().itemsOf(SmokePuff.class);
        return (phase, context) -> {
            if (phase == RenderPhase.PARTICLES && !puffs.isEmpty()) {
                draw(puffs, context);
            }
        };
    }

    private void draw(List<SmokePuff> puffs, RenderContext context) {
        Vec3 eyeM = context.view().eyeM();
        context.buffers().radiance().begin(Blend.OVER, Depth.TEST);
        Program program = SPRITE.get()
                .with(context.view())
                .with(context.lighting())
                .set("billows", billows.get())
                .set("surface", context.buffers().surface().texture());
        puffs.stream()
                .sorted(Comparator.comparingDouble(
                        puff -> -puff.atM().minus(eyeM).length()))
                .forEachOrdered(puff -> program.set("centre", puff.atM().minus(eyeM))
                        .set("puff", puff.radiusM(), puff.opacity(), puff.variety())
                        .drawVertices(6));
    }

    /** Bakes the smoke texture: rounded lumps in red, and plain noise in the other channels. */
    private static byte[] bakeBillows() {
        List<float[]> channels = new ArrayList<>();
        channels.add(NoiseTextures.sample(
                BILLOW_SIDE,
                (x, y) -> -Noise.cells(1, x, y, 5).first()
                        - 0.5 * Noise.cells(2, x, y, 11).first()
                        - 0.25 * Noise.cells(3, x, y, 23).first()));
        for (int channel = 1; channel < 4; channel++) {
            int seed = 10 * channel;
            channels.add(
                    NoiseTextures.sample(BILLOW_SIDE, (x, y) -> Noise.fractal(seed, new Vec3(x, y, 0.3), 4, 5, 0.55)));
        }
        return NoiseTextures.standardised(channels);
    }
}
