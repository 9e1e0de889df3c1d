package spindrift.terrain.render;

import java.util.List;
import java.util.Optional;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;
import spindrift.engine.noise.Noise;
import spindrift.engine.noise.Patterns;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.terrain.water.Waters;

/** Draws streams and lakes over the lit land. */
final class StreamPainter {
    private static final int RIPPLE_TEXELS = 256;
    private static final double CYCLE_S = 1.6;

    private final Variants shade;
    private final Variants lay;
    private final Texture ripples;

    StreamPainter(GlScope scope) {
        shade = new Variants(scope, "terrain/stream.vert", "terrain/stream.frag");
        lay = new Variants(scope, "terrain/stream.vert", "terrain/stream_lay.frag");
        List<float[]> channels =
                List.of(noise(1, 19, 3, 0.6), noise(2, 19, 3, 0.6), noise(3, 15, 3, 0.8), noise(4, 25, 2, 0.4));
        ripples = Texture.pattern(scope, RIPPLE_TEXELS, Patterns.standardised(channels));
    }

    private static float[] noise(int seed, int cells, int octaves, double gain) {
        return Patterns.sample(
                RIPPLE_TEXELS, (x, y) -> Noise.fractal(seed, new Vec3(x, y, 0.37), cells, octaves, gain));
    }

    /** Returns the mesh of an island's streams and lakes, if it has any. */
    static Optional<Mesh> meshOf(GlScope scope, Waters waters) {
        if (waters.isEmpty()) {
            return Optional.empty();
        }
        Triangles sheet = waters.sheet();
        List<Vec3> normals = sheet.normals();
        float[] packed = new float[3 * normals.size()];
        for (int vertex = 0; vertex < normals.size(); vertex++) {
            Vec3 normal = normals.get(vertex).normalized();
            packed[3 * vertex] = (float) normal.x();
            packed[3 * vertex + 1] = (float) normal.y();
            packed[3 * vertex + 2] = (float) normal.z();
        }
        return Optional.of(new Mesh(scope, sheet.indices())
                .floats(0, 3, GpuBuffer.of(scope, sheet.positions()))
                .floats(1, Waters.FLOW_FLOATS, GpuBuffer.of(scope, waters.flows()))
                .floats(2, 3, GpuBuffer.of(scope, packed)));
    }

    /** Draws an island's water into the opaque colour and depth. */
    void draw(Mesh waters, LitIsland island, View view, Lighting lighting, double actionS, LandBuffers buffers) {
        LandBuffers.Targets targets = buffers.targets();
        IslandView seen = island.seenBy(view);
        Target water = buffers.water();
        water.clear();
        water.begin(Blend.REPLACE, Depth.WRITE);
        shade.get(island.shadowVariant())
                .with(lighting)
                .with(seen)
                .with(island.shadows())
                .set("solids", targets.lit().texture())
                .set("solidRanges", targets.surfaces().texture(2))
                .set("ripples", ripples)
                .set("cycleSeconds", CYCLE_S)
                .set("cyclePhase", Scalars.fract(actionS / CYCLE_S))
                .draw(waters);
        targets.lit().begin(Blend.OVER, Depth.IGNORE);
        lay.get(Program.PLAIN)
                .with(seen)
                .set("water", water.texture())
                .set("solidRanges", targets.surfaces().texture(2))
                .draw(waters);
    }
}
