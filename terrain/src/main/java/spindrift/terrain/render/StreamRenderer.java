package spindrift.terrain.render;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.terrain.water.FreshWaterMesh;

/** Draws streams and lakes over the lit land. */
final class StreamRenderer {
    private static final Variants SHADE = new Variants("terrain/stream.vert", "terrain/stream.frag");
    private static final Variants COMPOSITE = new Variants("terrain/stream.vert", "terrain/stream_composite.frag");

    private static final int RIPPLE_TEXELS = 256;
    private static final double CYCLE_S = 1.6;

    private final Texture ripples;

    StreamRenderer(GlScope scope) {
        List<float[]> channels =
                List.of(noise(1, 19, 3, 0.6), noise(2, 19, 3, 0.6), noise(3, 15, 3, 0.8), noise(4, 25, 2, 0.4));
        ripples = Texture.pattern(scope, RIPPLE_TEXELS, NoiseTextures.standardised(channels));
    }

    private static float[] noise(int seed, int cells, int octaves, double gain) {
        return NoiseTextures.sample(
                RIPPLE_TEXELS, (x, y) -> Noise.fractal(seed, new Vec3(x, y, 0.37), cells, octaves, gain));
    }

    /** Returns the mesh of an island's streams and lakes, if it has any. */
    static Optional<Mesh> meshOf(GlScope scope, FreshWaterMesh waters) {
        if (waters.isEmpty()) {
            return Optional.empty();
        }
        TriangleMesh sheet = waters.mesh();
        List<Vec3> normals = sheet.normals().stream().map(Vec3::normalized).toList();
        float[] packed = TriangleMesh.of(normals, sheet.indices()).positions();
        return Optional.of(new Mesh(scope, sheet.indices())
                .floats(0, 3, GpuBuffer.of(scope, sheet.positions()))
                .floats(1, FreshWaterMesh.FLOW_FLOATS, GpuBuffer.of(scope, waters.flows()))
                .floats(2, 3, GpuBuffer.of(scope, packed)));
    }

    /** Draws an island's water, if it has any, into the opaque colour and depth. */
    void draw(NearIsland island, View view, Lighting lighting, double actionS, LandBuffers buffers) {
        if (island.loaded().waters.isEmpty()) {
            return;
        }
        Mesh waters = island.loaded().waters.get();
        IslandView seen = island.seenBy(view);
        Target water = buffers.water();
        water.clear();
        water.begin(Blend.REPLACE, Depth.WRITE);
        SHADE.get(island.shadowVariant())
                .with(lighting)
                .with(seen)
                .with(island.shadows())
                .set("opaqueColour", buffers.lit().texture())
                .set("opaqueRanges", buffers.surfaces().texture(2))
                .set("ripples", ripples)
                .set("cycleSeconds", CYCLE_S)
                .set("cyclePhase", Scalars.fract(actionS / CYCLE_S))
                .draw(waters);
        buffers.lit().begin(Blend.OVER, Depth.IGNORE);
        COMPOSITE
                .get(Program.PLAIN)
                .with(seen)
                .set("water", water.texture())
                .set("opaqueRanges", buffers.surfaces().texture(2))
                .draw(waters);
    }
}
