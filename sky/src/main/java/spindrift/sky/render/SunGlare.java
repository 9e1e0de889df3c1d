package spindrift.sky.render;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.View;

/** Draws god rays and lens flare from a polar occlusion map, so that they do not pop when the sun leaves the image. */
final class SunGlare {
    private static final Variants MAP_OCCLUSION = Variants.screen("sky/glare_occlusion.frag");
    private static final Variants GATHER = Variants.screen("sky/glare_gather.frag");
    private static final Variants GLARE = new Variants("sky/glare.vert", "sky/glare.frag");

    private static final int SPOKES = 256;
    private static final int RINGS = 48;

    private final Target visibility;
    private final Target shafts;
    private final Texture clearLens;

    SunGlare(GlScope scope) {
        clearLens = Texture.of(scope, Format.RGBA16F, 1, 1, new float[] {1, 1, 1, 1});
        visibility = Target.of(scope, Format.RGBA16F, SPOKES, RINGS, Sampling.PANORAMA);
        shafts = Target.of(scope, Format.RGBA16F, SPOKES, RINGS, Sampling.PANORAMA);
    }

    /** Adds the glare. {@code occluders} binds the clouds and depth that occlude it. {@code sunlight} is at the eye. */
    void add(RenderContext context, Vec3 sun, Rgb sunlight, Uniforms occluders) {
        View view = context.view();
        Vec3 right = sun.cross(new Vec3(1e-4, 1, 0)).normalized();
        Uniforms sunFrame = program -> program.with(view)
                .set("sunAxes[0]", right)
                .set("sunAxes[1]", right.cross(sun))
                .set("sunAxes[2]", sun);
        visibility.fill(MAP_OCCLUSION.get().with(sunFrame).with(occluders));
        shafts.fill(GATHER.get().set("sunVisibility", visibility.texture()));
        context.targets().glare().begin(Blend.ADD, Depth.IGNORE);
        Program glare = GLARE.get().with(sunFrame).set("shafts", shafts.texture());
        glare.set("sunlight", sunlight)
                .set("lensClarity", context.lensClarity().orElse(clearLens))
                .drawScreen();
    }
}
