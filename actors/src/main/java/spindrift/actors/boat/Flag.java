package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The steamer's flag: a chain of joints that streams from its staff. At rest it flies astern. */
final class Flag {
    /** The midpoint of the edge that is tied to the staff. */
    static final Vec3 HOIST_M = new Vec3(0, 5.35, 13.75);

    private static final double FLY_M = 1.9;
    private static final double DEPTH_M = 1.15;
    private static final int LINKS = 16;
    /** The wind speed that lifts the flag half way. */
    private static final double LIFTING_MPS = 2.2;
    /** The flutter frequency. It is fixed, since a rate that followed the wind would make the phase jump. */
    private static final double FLUTTER_HZ = 1.9;

    private Flag() {}

    static void build(ModelBuilder model) {
        GridMesh cloth = GridMesh.of(
                2 * LINKS, 6, (along, up) -> HOIST_M.plus(new Vec3(0, DEPTH_M * (up - 0.5), FLY_M * along)));
        model.add(
                cloth.withUnitUvs(),
                new Paint(Finish.mapped(Flag::maps, true), Rgb.WHITE),
                Joint.IDENTITY,
                along -> 1 + LINKS * along);
    }

    /** Returns the ship's own joint and then the flag's, for an apparent wind in the ship's frame. */
    static List<Joint> joints(Vec2 windMps, double timeS) {
        double lift = windMps.dot(windMps) / (windMps.dot(windMps) + LIFTING_MPS * LIFTING_MPS);
        double downwindDeg = windMps.bearingDeg();
        List<Joint> joints = new ArrayList<>(List.of(Joint.IDENTITY));
        Vec3 atM = HOIST_M;
        for (int link = 0; link <= LINKS; link++) {
            double along = (double) link / LINKS;
            double phase = Scalars.TAU * (1.7 * along - FLUTTER_HZ * timeS);
            double wave = StrictMath.sin(phase)
                    + 0.45 * StrictMath.sin(1.73 * phase + 1)
                    + 0.4 * StrictMath.sin(0.31 * phase);
            double fold = 50 * (1 - lift) * StrictMath.sin(14 * along);
            Vec3 fly = Vec3.ofBearing(
                    downwindDeg + lift * (14 + 30 * along) * wave + fold,
                    -6 - 72 * (1 - lift) + 5 * lift * StrictMath.cos(0.57 * phase));
            Vec3 side = Vec3.UP.cross(fly).normalized();
            Vec3 up = Vec3.UP
                    .plus(side.times(0.3 * lift * Math.sqrt(along) * StrictMath.sin(phase + 0.6)))
                    .normalized();
            Vec3 restM = HOIST_M.plus(new Vec3(0, 0, FLY_M * along));
            Joint turn = new Joint(up.cross(fly).normalized(), up, fly, Vec3.ZERO);
            joints.add(new Joint(turn.x(), up, fly, atM.minus(turn.transformDirection(restM))));
            atM = atM.plus(fly.times(FLY_M / LINKS));
        }
        return joints;
    }

    /** Returns the textures of a fictional house flag: red, with two white waves. */
    private static Material.Maps maps() {
        return Texel.paint(256, 128, new Vec2(FLY_M, DEPTH_M), (u, v) -> {
            double wave =
                    Scalars.smoothstep(0.06, 0.05, Math.abs(Math.abs(v - 0.5 - 0.04 * StrictMath.sin(19 * u)) - 0.13));
            Rgb colour = new Rgb(0.36, 0.018, 0.016)
                    .mix(new Rgb(0.7, 0.67, 0.6), u < 0.03 ? 1 : wave)
                    .times(1 - 0.3 * u * u);
            return new Texel(colour, 0.016 * Texel.noise(u, 0.5 * v), 0.9);
        });
    }
}
