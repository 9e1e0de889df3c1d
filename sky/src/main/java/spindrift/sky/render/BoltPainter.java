package spindrift.sky.render;

import java.nio.FloatBuffer;
import java.util.List;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Haze;
import spindrift.engine.render.View;
import spindrift.sky.lightning.Channel;

/** Draws lightning bolts as glowing ribbons that face the eye. */
final class BoltPainter {
    private static final int FLOATS_PER_SEGMENT = 8;

    private final Variants ribbon;
    private final GpuBuffer segments;

    BoltPainter(GlScope scope) {
        ribbon = new Variants(scope, "sky/bolt.vert", "sky/bolt.frag");
        segments = GpuBuffer.ofBytes(scope, 0);
    }

    /** Adds a bolt to the current target. */
    void paint(Channel channel, double strength, View view, Haze haze, LowAir.Contents air, SkyLayers layers) {
        FloatBuffer data = FloatBuffer.allocate(channel.segments().size() * FLOATS_PER_SEGMENT);
        for (Channel.Segment segment : channel.segments()) {
            // The top fades into its cloud.
            double buried = Scalars.smoothstep(
                    0, 130, channel.topM().y() - segment.toM().y());
            put(data, segment.fromM().minus(view.eyeM()), segment.brightness());
            put(data, segment.toM().minus(view.eyeM()), strength * buried * buried);
        }
        segments.replace(data.array());
        List<Veil> veils = air.veilsOf(layers);
        ribbon.get()
                .with(view)
                .with(haze)
                .set("curtainLight", layers.curtains.target().texture(0))
                .set("curtainRanges", layers.curtains.target().texture(1))
                .set("fogLight", layers.fog.target().texture(0))
                .set("fogRanges", layers.fog.target().texture(1))
                .setInt("veiled", veils.contains(layers.curtains) ? 1 : 0, veils.contains(layers.fog) ? 1 : 0)
                .storage(0, segments)
                .drawVertices(6 * channel.segments().size());
    }

    private static void put(FloatBuffer data, Vec3 point, double fourth) {
        data.put((float) point.x())
                .put((float) point.y())
                .put((float) point.z())
                .put((float) fourth);
    }
}
