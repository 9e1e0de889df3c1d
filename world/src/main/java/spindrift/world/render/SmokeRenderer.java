package spindrift.world.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.actors.model.SmokePuff;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;

/** Draws puffs of smoke as soft sprites, the furthest first. */
final class SmokeRenderer {
    private static final int BILLOW_SIDE = 128;

    private record SmokeResources(Program program, Texture billows) {}

    private final GlScope scope;
    private @Nullable SmokeResources resources;

    SmokeRenderer(GlScope scope) {
        this.scope = scope;
    }

    void draw(List<SmokePuff> puffs, View view, Lighting lighting, SceneBuffers buffers) {
        if (puffs.isEmpty()) {
            return;
        }
        if (resources == null) {
            resources = new SmokeResources(
                    new Program(scope, Program.PLAIN, "world/smoke.vert", "world/smoke.frag"),
                    Texture.pattern(scope, BILLOW_SIDE, billows()));
        }
        buffers.radiance().begin(Blend.OVER, Depth.TEST);
        Program program = resources
                .program
                .with(view)
                .with(lighting)
                .set("billows", resources.billows)
                .set("surface", buffers.surface().texture());
        List<SmokePuff> sorted = new ArrayList<>(puffs);
        sorted.sort(Comparator.comparingDouble(
                puff -> -puff.atM().minus(view.eyeM()).length()));
        for (SmokePuff puff : sorted) {
            program.set("middle", puff.atM().minus(view.eyeM()))
                    .set("form", puff.radiusM(), puff.opacity(), puff.variety())
                    .drawVertices(6);
        }
    }

    /** Bakes the smoke texture: rounded lumps in red, and plain noise in the other channels. */
    private static byte[] billows() {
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
