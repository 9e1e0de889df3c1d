package spindrift.actors.wildlife;

import java.util.function.DoubleUnaryOperator;
import spindrift.actors.model.Loft;
import spindrift.actors.model.Material;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/** The materials, colours and fins that the leviathan's head and body share. */
final class LeviathanSkin {
    static final Rgb BACK = new Rgb(0.008, 0.022, 0.028);
    static final Rgb BONE = new Rgb(0.3, 0.25, 0.16);

    private static final Rgb FLANK = new Rgb(0.04, 0.115, 0.105);
    static final Rgb BELLY = new Rgb(0.4, 0.36, 0.22);
    private static final Rgb WEB = new Rgb(0.085, 0.014, 0.012);
    private static final Rgb WEB_EDGE = new Rgb(0.34, 0.06, 0.018);
    private static final Rgb STAIN = new Rgb(0.42, 0.44, 0.3);
    private static final int MOTTLE_SEED = 7;
    private static final int STEPS_PER_RAY = 8;

    final Loft skin = new Loft(ScaleTexture.skin());
    final Loft horn = new Loft(Material.plain(0, 0.33));
    final Loft web = new Loft(new Material(Rgb.WHITE, 0, 0.42, Rgb.BLACK, Material.Maps.NONE, 0, true));
    final Loft eyes = new Loft(
            new Material(new Rgb(0.4, 0.14, 0.01), 0, 0.12, new Rgb(0.6, 0.19, 0.008), Material.Maps.NONE, 0, false));

    /** Returns the skin's colour: dark above and pale below, with broken saddles across the back. */
    static Rgb shade(Vec3 atM, double upness) {
        double mottle = Noise.gradient(MOTTLE_SEED, 1.3 * atM.x(), 1.3 * atM.y(), 1.3 * atM.z());
        double saddle = StrictMath.sin(2.1 * atM.z() + 1.5 * mottle);
        Rgb upper = FLANK.mix(BACK, Scalars.smoothstep(-0.2, 0.8, upness + 0.35 * saddle + 0.3 * mottle));
        return stained(upper.mix(BELLY, Scalars.smoothstep(-0.25, -0.75, upness + 0.25 * mottle)), atM);
    }

    /** Returns a colour blotched with age and weed. */
    static Rgb stained(Rgb colour, Vec3 atM) {
        double blotch = Noise.gradient(MOTTLE_SEED + 1, 3 * atM.x(), 3 * atM.y(), 2.3 * atM.z())
                + Noise.gradient(MOTTLE_SEED + 2, atM.x(), atM.y(), 0.6 * atM.z());
        return colour.times(Rgb.WHITE.mix(STAIN, Scalars.smoothstep(-0.3, 0.7, blotch)));
    }

    /** Adds a web on spiny rays. The outline has its root at v = 0 and tips at 1, and each u has a joint. */
    void fin(int rays, Loft.Shape outline, double rayRadiusM, DoubleUnaryOperator jointAt) {
        int gaps = rays - 1;
        Loft.Shape membrane = (u, v) -> {
            double slack = Math.abs(StrictMath.sin(Math.PI * u * gaps));
            Vec3 tipM = outline.at(u, 1);
            double torn = Noise.gradient(MOTTLE_SEED, 4 * tipM.x(), 4 * tipM.y(), 4 * tipM.z());
            Vec3 bulgeM = new Vec3(0.09 * v * slack, 0, 0);
            return outline.at(u, v * (0.84 - slack * (0.3 + 0.16 * torn))).plus(bulgeM);
        };
        web.add(gaps * STEPS_PER_RAY, 5, membrane, (u, v) -> {
            double slack = Math.abs(StrictMath.sin(Math.PI * u * gaps));
            Rgb colour =
                    BACK.mix(WEB.mix(WEB_EDGE, v * v * v), Scalars.smoothstep(0.1, 0.7, v) * (0.25 + 0.75 * slack));
            return new Loft.VertexData(stained(colour, outline.at(u, v)), jointAt.applyAsDouble(u));
        });
        for (int ray = 0; ray < rays; ray++) {
            double along = (double) ray / gaps;
            Vec3 rootM = outline.at(along, 0);
            Vec3 tipM = outline.at(along, 1);
            Vec3 bendM = outline.at(along, 0.5).times(2).minus(rootM.mix(tipM, 0.5));
            Loft.Shape spine = Loft.horn(rootM, bendM, tipM, rayRadiusM);
            horn.add(
                    4,
                    4,
                    spine,
                    (u, v) -> new Loft.VertexData(BACK.mix(BONE, u * u * u), jointAt.applyAsDouble(along)));
        }
    }

    /** Adds a fin on each side. */
    void fins(int rays, Loft.Shape outline, double rayRadiusM, double joint) {
        fin(rays, outline, rayRadiusM, u -> joint);
        fin(rays, (u, v) -> Loft.mirrored(outline.at(u, v)), rayRadiusM, u -> joint);
    }
}
