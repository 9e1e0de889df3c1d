package spindrift.terrain.render;

import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Texture;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.mesh.Grid;
import spindrift.terrain.ground.Ground;

/** An island's seabed as the sea needs it. seabed.glsl describes its channels. */
final class BedPicture {
    private static final int LARGEST_SIDE = 768;
    private static final int SHELTER_SIDE = 72;
    private static final int SHELTER_BEARINGS = 16;
    private static final int SHELTER_STEPS = 36;

    private BedPicture() {}

    static Texture of(GlScope scope, Ground ground) {
        double reachM = ground.spec().reachM();
        int side = Math.min(ground.bedM().side(), LARGEST_SIDE);
        Grid rock = rock(ground);
        Grid shallowest = ground.bedM().blurred(6);
        Grid shelter = Grid.sample(reachM, SHELTER_SIDE, point -> shelterAt(shallowest, point, reachM))
                .blurred(0.03 * reachM);
        float[] rgba = new float[4 * side * side];
        for (int texel = 0; texel < side * side; texel++) {
            Vec2 point = new Vec2(texel % side + 0.5, Math.floorDiv(texel, side) + 0.5)
                    .times(2 * reachM / side)
                    .minus(new Vec2(reachM, reachM));
            rgba[4 * texel] = (float) (Math.min(ground.bedM().at(point), 8) - Ground.FLOOR_M);
            rgba[4 * texel + 2] =
                    (float) (shelter.at(point) * Scalars.smoothstep(reachM, 0.8 * reachM, point.length()));
            rgba[4 * texel + 3] = (float) Math.min(2.4 * rock.at(point), 1);
        }
        Texture picture = new Texture(scope, Format.RGBA16F, side, side, Sampling.CLAMPED);
        picture.upload(rgba);
        return picture;
    }

    /** Ground that stands well out of the water where the plan has sea or cliff, blurred. */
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

    /** By how much of the horizon is closed by land or by reef. */
    private static double shelterAt(Grid bedM, Vec2 pointM, double reachM) {
        double closed = 0;
        for (int bearing = 0; bearing < SHELTER_BEARINGS; bearing++) {
            Vec2 step = Vec2.ofBearing(360.0 * bearing / SHELTER_BEARINGS).times(1.4 * reachM / SHELTER_STEPS);
            double highestM = Ground.FLOOR_M;
            for (int i = 1; i <= SHELTER_STEPS; i++) {
                highestM = Math.max(highestM, bedM.at(pointM.plus(step.times(i))));
            }
            closed += Scalars.smoothstep(-3.5, -0.5, highestM) / SHELTER_BEARINGS;
        }
        return Scalars.smoothstep(0.4, 0.85, closed);
    }
}
