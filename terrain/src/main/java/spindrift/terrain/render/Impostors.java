package spindrift.terrain.render;

import java.nio.FloatBuffer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.scatter.ScatterVariant;

/** An atlas of billboard images of one biome's plants: the uniforms of impostor.glsl. */
final class Impostors implements Uniforms {
    private static final Variants BAKE = new Variants("terrain/impostor_bake.vert", "terrain/impostor_bake.frag");
    private static final int AZIMUTHS = 8;
    private static final int ELEVATIONS = 3;
    private static final double ELEVATION_STEP = Math.PI / 6;
    private static final int PLANTS_ACROSS = 2;
    private static final int OUTLINE_FLOATS = 8;

    /** Leaves an empty border around each image. */
    private static final double BORDER = 1.04;

    final int tileTexels;
    private final int rows;
    private final int[] slots = new int[ScatterVariant.ALL.size()];
    private final Texture colours;
    private final Texture shapes;
    private final TexelBuffer outlines;

    /** Bakes the atlas. The caller must begin its own target again afterwards. */
    Impostors(GlScope scope, List<ScatterVariant> varieties, int tileTexels, PropModels models) {
        this.tileTexels = tileTexels;
        rows = ELEVATIONS * ((varieties.size() + PLANTS_ACROSS - 1) / PLANTS_ACROSS);
        int width = PLANTS_ACROSS * AZIMUTHS * tileTexels;
        colours = new Texture(scope, Format.RGBA8, width, rows * tileTexels, Sampling.CLAMPED_MIPMAPS);
        shapes = new Texture(scope, Format.RGBA8, width, rows * tileTexels, Sampling.CLAMPED_MIPMAPS);
        models.prepare(varieties);
        FloatBuffer numbers = FloatBuffer.allocate(OUTLINE_FLOATS * varieties.size());
        for (int slot = 0; slot < varieties.size(); slot++) {
            ScatterVariant variety = varieties.get(slot);
            slots[variety.index()] = slot;
            numbers.put(outline(variety.kind(), models.parts(variety, 0)));
        }
        outlines = new TexelBuffer(scope, Format.RGBA32F).replace(numbers.array());
        bake(varieties, models);
    }

    private void bake(List<ScatterVariant> varieties, PropModels models) {
        try (GlScope baking = new GlScope()) {
            Texture depth = new Texture(baking, Format.DEPTH, colours.width(), colours.height(), Sampling.CLAMPED);
            Target target = new Target(baking, colours, shapes, depth);
            target.begin(Blend.REPLACE, Depth.WRITE);
            for (int slot = 0; slot < varieties.size(); slot++) {
                for (PropModels.LoadedPart part : models.parts(varieties.get(slot), 0)) {
                    Program program = BAKE.get(part.variant()).with(models).setInt("slot", slot);
                    applyLayout(program);
                    program.drawInstances(part.mesh(), AZIMUTHS * ELEVATIONS);
                }
            }
        }
        colours.buildMipmaps();
        shapes.buildMipmaps();
    }

    private static float[] outline(ScatterKind kind, List<PropModels.LoadedPart> parts) {
        List<Vec3> points = parts.stream()
                .map(loaded -> loaded.part().mesh())
                .flatMap(mesh -> IntStream.range(0, mesh.vertexCount()).mapToObj(mesh::position))
                .toList();
        DoubleSummaryStatistics heights = points.stream().mapToDouble(Vec3::y).summaryStatistics();
        double middleM = (heights.getMin() + heights.getMax()) / 2;
        float[] outline = new float[OUTLINE_FLOATS];
        outline[0] = furthest(points, point -> point.flat().length());
        for (int row = 0; row < ELEVATIONS; row++) {
            double sine = StrictMath.sin(row * ELEVATION_STEP);
            double cosine = StrictMath.cos(row * ELEVATION_STEP);
            outline[1 + row] = furthest(
                    points,
                    point -> Math.abs(point.y() - middleM) * cosine
                            + point.flat().length() * sine);
        }
        outline[4] = (float) middleM;
        outline[5] =
                furthest(points, point -> point.minus(Vec3.UP.times(middleM)).length());
        outline[6] = (float) kind.heightM();
        outline[7] = (float) kind.flexibility();
        return outline;
    }

    private static float furthest(List<Vec3> points, ToDoubleFunction<Vec3> distanceM) {
        return (float) (BORDER * points.stream().mapToDouble(distanceM).max().orElseThrow());
    }

    int slotOf(int varietyNumber) {
        return slots[varietyNumber];
    }

    private void applyLayout(Program program) {
        program.set("packedBounds", outlines)
                .set("atlasTiles", PLANTS_ACROSS * AZIMUTHS, rows)
                .set("tileTexels", tileTexels);
    }

    @Override
    public void applyTo(Program program) {
        applyLayout(program.set("impostorColours", colours).set("impostorShapes", shapes));
    }
}
