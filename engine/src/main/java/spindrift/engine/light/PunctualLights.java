package spindrift.engine.light;

import java.nio.FloatBuffer;
import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.View;

/** The point and spot lights of one snapshot, on the device: the uniforms of punctual.glsl. */
final class PunctualLights implements Uniforms {
    private static final Variants OCCLUSION = Variants.screen("engine/light_occlusion.frag");
    private static final int OCCLUSION_COLUMNS = 64;
    private static final int FLOATS_PER_LIGHT = 12;

    /** A post thinner than this in front of a lamp dims its path on the water, and does not put it out. */
    private static final double POST_RADIUS_M = 0.6;

    static final int MAX_COUNT = OCCLUSION_COLUMNS * OCCLUSION_COLUMNS;

    private final LightShadows shadows;
    private final TexelBuffer table;
    private final TexelBuffer cells;
    private final TexelBuffer indices;
    private final Target occlusion;
    private int count;
    private double maxGlitterSlope;
    private double glitterExtinctionPerM;

    PunctualLights(GlScope scope, LightShadows shadows) {
        this.shadows = shadows;
        table = new TexelBuffer(scope, Format.RGBA32F);
        cells = new TexelBuffer(scope, Format.RGBA32UI);
        indices = new TexelBuffer(scope, Format.R32F);
        occlusion = Target.of(scope, OCCLUSION_COLUMNS, OCCLUSION_COLUMNS, Format.RG32F);
    }

    /** Uploads the lights and their grid. Those that have shadow maps come first. */
    void upload(List<PlacedLight> lights, GlitterPath.Water water) {
        count = lights.size();
        maxGlitterSlope = water.maxSlope();
        glitterExtinctionPerM = water.airExtinctionPerM();
        FloatBuffer floats = FloatBuffer.allocate(FLOATS_PER_LIGHT * count);
        for (PlacedLight placed : lights) {
            double rangeM = placed.light().rangeM();
            Rgb intensity = placed.intensity();
            double coneScale = 1 / (placed.innerCosine() - placed.outerCosine());
            put(floats, placed.fromEyeM(), 1 / (rangeM * rangeM));
            put(
                    floats,
                    new Vec3(intensity.r(), intensity.g(), intensity.b()),
                    placed.light().radiusM());
            put(floats, placed.axis().times(coneScale), -placed.outerCosine() * coneScale);
        }
        table.replace(floats.array());
        LightGrid grid = new LightGrid(lights, shadows.count(), water);
        cells.replace(grid.cells);
        indices.replace(grid.indices);
    }

    static void put(FloatBuffer floats, Vec3 xyz, double w) {
        floats.put((float) xyz.x()).put((float) xyz.y()).put((float) xyz.z()).put((float) w);
    }

    /** Finds which lights the sample's opaque surfaces hide, for the sea's glitter. */
    void findOcclusionOnWater(RenderContext context) {
        if (context.opaque().isEmpty()) {
            occlusion.clearTo(1);
        } else {
            findOcclusion(context.view(), context.opaque().depth(), POST_RADIUS_M);
        }
    }

    /** Finds which lights any surface hides, including waves, for their glare. It replaces the earlier result. */
    void findOcclusionOfGlare(RenderContext context) {
        findOcclusion(context.view(), context.buffers().depth(), 0);
    }

    private void findOcclusion(View view, Texture depths, double minRadiusM) {
        Program program = OCCLUSION
                .get()
                .with(view)
                .set("lightTable", table)
                .setInt("lightCount", count)
                .set("minRadius", minRadiusM)
                .set("depths", depths);
        new Scissor(0, 0, OCCLUSION_COLUMNS, (count - 1) / OCCLUSION_COLUMNS + 1).clip(() -> occlusion.fill(program));
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/punctual.glsl")
                .with(shadows)
                .set("lightTable", table)
                .set("lightCells", cells)
                .set("lightIndices", indices)
                .set("lightOcclusion", occlusion.texture())
                .set("maxGlitterSlope", maxGlitterSlope)
                .set("glitterExtinction", glitterExtinctionPerM);
    }
}
