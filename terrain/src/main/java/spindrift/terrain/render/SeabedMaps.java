package spindrift.terrain.render;

import java.util.List;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Seabed;
import spindrift.terrain.ground.Ground;

/** Draws the seabeds of the islands around the eye into two maps, whose texels are fixed to the world. */
final class SeabedMaps {
    private static final Variants DRAW_ISLAND = new Variants("terrain/seabed.vert", "terrain/seabed.frag");

    private static final int TEXELS = 1280;
    private static final double NEAR_TEXEL_M = 2.5;
    private static final double FAR_TEXEL_M = 12.5;

    private final Target near;
    private final Target far;

    SeabedMaps(GlScope scope) {
        near = Target.of(scope, TEXELS, TEXELS, Format.RGBA16F);
        far = Target.of(scope, TEXELS, TEXELS, Format.RGBA16F);
    }

    /** Draws both maps. The result is valid until the next call. */
    Seabed draw(Vec2 eyeM, List<NearIsland> islands) {
        return new Seabed(
                near.texture(),
                draw(near, NEAR_TEXEL_M, eyeM, islands),
                far.texture(),
                draw(far, FAR_TEXEL_M, eyeM, islands));
    }

    private Tiling draw(Target map, double texelM, Vec2 eyeM, List<NearIsland> islands) {
        double sideM = TEXELS * texelM;
        Vec2 cornerM = new Vec2(Math.floor(eyeM.x() / texelM), Math.floor(eyeM.z() / texelM))
                .times(texelM)
                .minus(new Vec2(sideM / 2, sideM / 2));
        map.clearTo(Ground.FLOOR_M);
        map.begin(Blend.GREATEST, Depth.IGNORE);
        for (NearIsland island : islands) {
            Vec2 middle = island.island().centreM().minus(cornerM).times(1 / sideM);
            double reachM = island.island().spec().halfExtentM();
            DRAW_ISLAND
                    .get(island.shadowVariant())
                    .with(island.shadows())
                    .set("bed", island.loaded().bed)
                    .set("place", middle.x(), middle.z(), reachM / sideM, reachM)
                    .set("presence", island.fade())
                    .drawVertices(6);
        }
        return Tiling.square(eyeM.minus(cornerM), sideM);
    }
}
