package spindrift.sky.render;

import java.nio.FloatBuffer;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Haze;
import spindrift.engine.render.View;
import spindrift.sky.lightning.Channel;

/** Draws bolts as glowing ribbons that face the eye. */
final class BoltPainter {
    private static final int FLOATS_PER_SEGMENT = 8;

    private final Program ribbon;
    private final GpuBuffer segments;

    BoltPainter(GlScope scope) {
        ribbon = new Program(scope, Program.PLAIN, "sky/bolt.vert", "sky/bolt.frag");
        segments = GpuBuffer.ofBytes(scope, 0);
    }

    /** Adds a bolt to the target that was begun. */
    void paint(Channel channel, double strength, View view, Haze haze) {
        FloatBuffer data = FloatBuffer.allocate(channel.segments().size() * FLOATS_PER_SEGMENT);
        for (Channel.Segment segment : channel.segments()) {
            // The top sinks into its cloud.
            double buried = Scalars.smoothstep(
                    0, 130, channel.topM().y() - segment.toM().y());
            put(data, segment.fromM().minus(view.eyeM()), segment.brightness());
            put(data, segment.toM().minus(view.eyeM()), strength * buried * buried);
        }
        segments.replace(data.array());
        ribbon.with(view)
                .with(haze)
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
