package spindrift.terrain.render;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.WaveShelter;

/** Builds an island's seabed texture. seabed.glsl describes its channels. */
final class SeabedTexture {
    private static final int LARGEST_SIDE = 768;

    private SeabedTexture() {}

    static Texture of(GlScope scope, Ground ground) {
        double reachM = ground.spec().halfExtentM();
        int side = Math.min(ground.bedM().side(), LARGEST_SIDE);
        Grid rock = rock(ground);
        Grid shelter = WaveShelter.of(ground.bedM(), reachM);
        float[] rgba = new float[4 * side * side];
        for (int texel = 0; texel < side * side; texel++) {
            Vec2 point = new Vec2(texel % side + 0.5, Math.floorDiv(texel, side) + 0.5)
                    .times(2 * reachM / side)
                    .minus(new Vec2(reachM, reachM));
            rgba[4 * texel] = (float) Math.min(ground.bedM().at(point), 8);
            rgba[4 * texel + 2] = (float) (shelter.at(point) * WaveShelter.edgeFade(point, reachM));
            rgba[4 * texel + 3] = (float) Math.min(2.4 * rock.at(point), 1);
        }
        return Texture.of(scope, Format.RGBA16F, side, side, rgba);
    }

    /** Returns a blurred mask of ground that stands well out of the water, in the sea or at a cliff. */
    private static Grid rock(Ground ground) {
        return ground.bedM()
                .resampled(point -> Scalars.smoothstep(0, 2, ground.bedM().at(point))
                        * Math.max(
                                ground.cliff().at(point),
                                Scalars.smoothstep(-6, 0, ground.seawardM().at(point))
                                        * Scalars.smoothstep(
                                                1.5, 3, ground.bedM().at(point))))
                .blurred(5);
    }
}
