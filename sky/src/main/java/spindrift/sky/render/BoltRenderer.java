package spindrift.sky.render;

import java.nio.FloatBuffer;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Haze;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.View;
import spindrift.sky.lightning.LightningChannel;

/** Draws lightning bolts as glowing ribbons that face the eye. */
final class BoltRenderer {
    private static final Variants RIBBON = new Variants("sky/bolt.vert", "sky/bolt.frag");

    private static final int FLOATS_PER_SEGMENT = 8;

    private final GpuBuffer segments;

    BoltRenderer(GlScope scope) {
        segments = GpuBuffer.ofBytes(scope, 0);
    }

    /** Adds a bolt to the current target. */
    void draw(
            LightningChannel bolt,
            double strength,
            RenderContext context,
            Haze haze,
            Volumetrics volumetrics,
            SkyLayers layers) {
        View view = context.view();
        FloatBuffer data = FloatBuffer.allocate(bolt.segments().size() * FLOATS_PER_SEGMENT);
        for (LightningChannel.Segment segment : bolt.segments()) {
            // The top fades into its cloud.
            double belowTopM = bolt.topM().y() - segment.toM().y();
            double topFade = Scalars.smoothstep(0, 130, belowTopM);
            put(data, segment.fromM().minus(view.eyeM()), segment.brightness());
            put(data, segment.toM().minus(view.eyeM()), strength * topFade * topFade);
        }
        segments.replace(data.array());

        RIBBON.get()
                .with(view)
                .with(haze)
                .factors(0, context.flash().limits())
                .set("curtainLight", layers.curtains.target().texture(0))
                .set("curtainRanges", layers.curtains.target().texture(1))
                .set("fogLight", layers.fog.target().texture(0))
                .set("fogRanges", layers.fog.target().texture(1))
                .setInt("activeLayers", volumetrics.hasCurtains() ? 1 : 0, volumetrics.foggy() ? 1 : 0)
                .storage(0, segments)
                .drawVertices(6 * bolt.segments().size());
    }

    private static void put(FloatBuffer data, Vec3 point, double fourth) {
        data.put(new float[] {(float) point.x(), (float) point.y(), (float) point.z(), (float) fourth});
    }
}
