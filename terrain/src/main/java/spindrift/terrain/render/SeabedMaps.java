package spindrift.terrain.render;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Seabed;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.WaveShelter;

/** Draws the seabeds of the islands around the eye into two maps, whose texels are fixed to the world. */
final class SeabedMaps {
    private static final Variants DRAW_ISLAND = new Variants("terrain/seabed.vert", "terrain/seabed.frag");

    private static final int TEXELS = 1280;
    private static final double NEAR_TEXEL_M = 2.5;
    private static final double FAR_TEXEL_M = 12.5;

    private static final int LARGEST_ISLAND_TEXELS = 768;

    private final Target near;
    private final Target far;

    SeabedMaps(GlScope scope) {
        near = Target.of(scope, TEXELS, TEXELS, Format.RGBA16F);
        far = Target.of(scope, TEXELS, TEXELS, Format.RGBA16F);
    }

    /** Draws both maps. The result is valid until the next call. */
    Seabed draw(Vec2 eyeM, List<NearIsland> islands) {
        Tiling nearTiling = draw(near, NEAR_TEXEL_M, eyeM, islands);
        return new Seabed(near.texture(), nearTiling, far.texture(), draw(far, FAR_TEXEL_M, eyeM, islands));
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

    /** Builds an island's seabed texture. seabed.glsl describes its channels. */
    static Texture islandTexture(GlScope scope, Ground ground) {
        double reachM = ground.spec().halfExtentM();
        int side = Math.min(ground.bedM().side(), LARGEST_ISLAND_TEXELS);
        Grid rock = ground.bedM().resampled(point -> rockAt(ground, point)).blurred(5);
        Grid shelter = WaveShelter.of(ground.bedM(), reachM);
        float[] rgba = new float[4 * side * side];
        for (int texel = 0; texel < side * side; texel++) {
            Vec2 centre = new Vec2(texel % side + 0.5, Math.floorDiv(texel, side) + 0.5);
            Vec2 point = centre.times(2 * reachM / side).minus(new Vec2(reachM, reachM));
            rgba[4 * texel] = (float) Math.min(ground.bedM().at(point), 8);
            rgba[4 * texel + 2] = (float) (shelter.at(point) * WaveShelter.edgeFade(point, reachM));
            rgba[4 * texel + 3] = (float) Math.min(2.4 * rock.at(point), 1);
        }
        return Texture.of(scope, Format.RGBA16F, side, side, rgba);
    }

    /** Returns a mask of ground that stands well out of the water, in the sea or at a cliff. */
    private static double rockAt(Ground ground, Vec2 point) {
        double bedM = ground.bedM().at(point);
        double inSea = Scalars.smoothstep(-6, 0, ground.seawardM().at(point)) * Scalars.smoothstep(1.5, 3, bedM);
        return Scalars.smoothstep(0, 2, bedM) * Math.max(ground.cliff().at(point), inSea);
    }
}
