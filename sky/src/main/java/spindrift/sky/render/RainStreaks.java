package spindrift.sky.render;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;

/** Draws the rain around the eye. Each drop loops in a cube that tiles the world, so there is no state. */
final class RainStreaks {
    private static final Variants STREAKS = new Variants("sky/rain.vert", "sky/rain.frag");

    /** The loop length of every drop's fall. Must match rain.vert. */
    private static final double LOOP_S = 256;

    /** A cube and its count of drops in the heaviest rain. A larger cube has sparser drops, each worth more rain. */
    private record DropVolume(double sideM, int drops) {}

    private static final List<DropVolume> VOLUMES =
            List.of(new DropVolume(96, 70_000), new DropVolume(28, 60_000), new DropVolume(8, 12_000));

    private RainStreaks() {}

    static void draw(View view, Lighting lighting, Vec2 windMps, double actionS, SceneBuffers buffers) {
        buffers.radiance().begin(Blend.OVER, Depth.TEST);
        Program program = STREAKS.get()
                .with(view)
                .with(lighting)
                .set("wind", windMps)
                .set("loopShare", Scalars.fract(actionS / LOOP_S));
        for (DropVolume volume : VOLUMES) {
            double drops = volume.drops * lighting.rain();
            program.set("eyeInCube", view.eyeM().times(1 / volume.sideM).fract())
                    .set("side", volume.sideM)
                    .set("drops", drops)
                    .drawVertices(6 * (int) Math.ceil(drops));
        }
    }
}
