package spindrift.sky.render;

import java.util.List;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.sky.cloud.Cloud;

/** A map of the sunlight that reaches the sea around the eye. Its texels move with the wind, so edges do not crawl. */
final class CloudShadows {
    private static final Variants CAST = new Variants("sky/shadow_cast.vert", "sky/shadow_cast.frag");
    private static final Variants RESOLVE = Variants.screen("sky/shadow_resolve.frag");

    static final int TEXELS = 512;
    private static final double SIDE_M = 32_768;
    private static final double TEXEL_M = SIDE_M / TEXELS;
    /** The lowest sun elevation used, as a sine. A lower sun would cast every shadow off the map. */
    private static final double LOWEST_SINE = 0.03;

    /** How fast mesh cells grow with range, since far shadows look small. */
    private static final double COARSENING = 0.04;

    private final CloudMeshes meshes;
    private final Target depths;

    CloudShadows(GlScope scope, CloudMeshes meshes) {
        this.meshes = meshes;
        depths = Target.of(scope, TEXELS, TEXELS, Format.R32F);
    }

    /** Returns the map's placement around an eye. */
    static Tiling tiling(Vec2 eyeM, Vec2 windRunM) {
        return Tiling.square(eyeM.minus(windRunM).minus(corner(eyeM, windRunM).times(SIDE_M)), SIDE_M);
    }

    /** Returns the position of that map's corner in the air's frame, in sides of the map. */
    static Vec2 corner(Vec2 eyeM, Vec2 windRunM) {
        Vec2 texel = eyeM.minus(windRunM).times(1 / TEXEL_M);
        return new Vec2(Math.floor(texel.x()) / TEXELS - 0.5, Math.floor(texel.z()) / TEXELS - 0.5);
    }

    void draw(List<Cloud> clouds, SkyInstant now, Uniforms light, Target visibility) {
        Vec3 sun = now.daylight().seaKey().direction();
        Vec2 eyeM = now.eyeM().flat();
        Tiling tiling = now.shadowTiling();
        Vec2 eyeInMap = tiling.cameraM();
        Vec2 slant = sun.flat().times(1 / Math.max(sun.y(), LOWEST_SINE));
        depths.clear();
        depths.begin(Blend.ADD, Depth.IGNORE);
        CAST.get().with(light).set("mapTiling", tiling).set("slant", slant);
        for (PlacedCloud placed : meshes.place(clouds, eyeM.atHeight(0))) {
            Vec3 middle = placed.centreM();
            double marginM = placed.cloud().radiusM() * (1.5 + slant.length());
            double rangeM = middle.flat().minus(slant.times(middle.y())).length();
            if (rangeM < SIDE_M / 2 + marginM && placed.distanceFade(1) > 0) {
                Program program = CAST.get().set("distanceFade", placed.distanceFade(1));
                meshes.draw(program, placed, 2 * TEXEL_M + COARSENING * rangeM);
            }
        }
        visibility.fill(RESOLVE.get()
                .with(light)
                .set("depths", depths.texture())
                .set("mapPlace", -eyeInMap.x(), -eyeInMap.z(), SIDE_M)
                .set("slant", slant));
    }
}
