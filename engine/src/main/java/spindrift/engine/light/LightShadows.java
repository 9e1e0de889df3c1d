package spindrift.engine.light;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.LazyTarget;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.View;

/**
 * The shadow maps of a few lights: the uniforms of punctual_shadow.glsl. Each light has a block of three by two faces
 * in one atlas. A point light or a very wide spot fills it with a cube map. Any other spot has one map of two by two.
 */
final class LightShadows implements Uniforms {
    static final int MAX_LIGHTS = 4;
    private static final int FACE_TEXELS = 512;
    private static final double CUBE_TAN_HALF = 1.02;

    /** The cosine of the widest half angle that one map covers, which is 75°. */
    private static final double WIDEST_SINGLE = 0.2588;

    /** Shadows fade out as the first light that has no map rises from this fraction of their importance. */
    private static final double FADE_START = 0.7;

    private final LazyTarget atlas;
    private final Texture unused;
    private final TexelBuffer views;
    private int count;

    LightShadows(GlScope scope) {
        atlas = new LazyTarget(scope, own -> {
            Target target = Target.of(own, 3 * FACE_TEXELS, 2 * MAX_LIGHTS * FACE_TEXELS, Format.DEPTH);
            target.depth().withDepthCompare();
            return target;
        });
        unused = Target.of(scope, 1, 1, Format.DEPTH).depth().withDepthCompare();
        views = new TexelBuffer(scope, Format.RGBA32F);
    }

    /** Returns how many lights have maps. */
    int count() {
        return count;
    }

    /**
     * Draws the maps of the first lights that ask for one.
     *
     * @param wanted those lights, the most important first
     * @param casters draws the depth of all that a view sees within a range
     */
    void draw(List<PlacedLight> wanted, ObjDoubleConsumer<View> casters) {
        count = Math.min(wanted.size(), MAX_LIGHTS);
        double rival = wanted.size() > MAX_LIGHTS ? wanted.get(MAX_LIGHTS).importance() : 0;
        FloatBuffer table = FloatBuffer.allocate(8 * MAX_LIGHTS);
        for (int index = 0; index < count; index++) {
            PlacedLight placed = wanted.get(index);
            Vec3 forward = placed.axis();
            Vec3 right = forward.cross(new Vec3(0.6, 0.64, 0.48)).normalized();
            double cosine = placed.outerCosine();
            double tanHalf =
                    cosine < WIDEST_SINGLE ? 0 : CUBE_TAN_HALF * Math.sqrt(1 - cosine * cosine) / cosine + 1e-3;
            PunctualLights.put(table, right, tanHalf);
            PunctualLights.put(table, forward, Scalars.smoothstep(1, FADE_START, rival / placed.importance()));
            drawLight(index, placed, right, tanHalf, casters);
        }
        views.replace(table.array());
    }

    private void drawLight(int index, PlacedLight placed, Vec3 right, double tanHalf, ObjDoubleConsumer<View> casters) {
        Target target = atlas.get();
        int bottom = 2 * index * FACE_TEXELS;
        new Scissor(0, bottom, 3 * FACE_TEXELS, bottom + 2 * FACE_TEXELS).clip(target::clearDepth);
        Vec3 forward = placed.axis();
        Vec3 up = right.cross(forward);
        boolean cube = tanHalf == 0;
        int side = cube ? FACE_TEXELS : 2 * FACE_TEXELS;
        double lensMm = CameraPose.SENSOR_WIDTH_MM / 2 / (cube ? CUBE_TAN_HALF : tanHalf);
        List<Vec3> axes = List.of(forward, right, up);
        List<Vec3> ups = List.of(up, forward, right);
        for (int face = 0; face < (cube ? 6 : 1); face++) {
            int column = face % 3;
            int row = face / 3;
            // No spot shines backwards.
            if (face != 3 || placed.light().spot().isEmpty()) {
                Vec3 atM = placed.light().atM();
                CameraPose pose = new CameraPose(
                        Vec3.UP.times(atM.y()), axes.get(column).times(1 - 2 * row), ups.get(column), lensMm);
                target.begin(Blend.REPLACE, Depth.WRITE);
                target.setViewport(column * FACE_TEXELS, bottom + row * FACE_TEXELS, side, side);
                casters.accept(
                        new CameraView(atM.flat(), pose, new FrameSize(side, side), Vec2.ZERO),
                        placed.light().rangeM());
            }
        }
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/punctual_shadow.glsl")
                .set("lightShadows", count == 0 ? unused : atlas.get().depth())
                .set("lightShadowViews", views);
    }
}
