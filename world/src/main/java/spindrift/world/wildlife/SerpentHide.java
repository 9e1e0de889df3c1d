package spindrift.world.wildlife;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.Noise;
import spindrift.world.model.Material;
import spindrift.world.model.Piece;

/** The leviathan's materials and colours, which its head and body share, and the fins that grow from both. */
final class SerpentHide {
    static final Rgb BACK = new Rgb(0.02, 0.075, 0.08);
    static final Rgb BONE = new Rgb(0.62, 0.54, 0.38);

    private static final Rgb FLANK = new Rgb(0.07, 0.26, 0.22);
    private static final Rgb BELLY = new Rgb(0.72, 0.62, 0.38);
    private static final Rgb WEB = new Rgb(0.36, 0.045, 0.03);
    private static final Rgb WEB_EDGE = new Rgb(0.75, 0.24, 0.06);
    private static final int MOTTLE_SEED = 7;
    private static final int STEPS_PER_RAY = 6;

    final Loft skin = new Loft(Scales.skin());
    final Loft horn = new Loft(Material.plain(0, 0.33));
    final Loft web = new Loft(new Material(Rgb.WHITE, 0, 0.42, Rgb.BLACK, Material.Maps.NONE, 0, true));
    final Loft eyes = new Loft(new Material(new Rgb(0.8, 0.4, 0.03), 0, 0.12, new Rgb(1.6, 0.7, 0.05), Material.Maps.NONE, 0, false));

    List<Piece> pieces() {
        return List.of(skin.build(), horn.build(), web.build(), eyes.build());
    }

    /** Dark above and pale below, with broken saddles across the back. */
    static Rgb shade(Vec3 atM, double upness) {
        double mottle = Noise.gradient(MOTTLE_SEED, 1.3 * atM.x(), 1.3 * atM.y(), 1.3 * atM.z());
        double saddle = StrictMath.sin(2.1 * atM.z() + 1.5 * mottle);
        Rgb upper = FLANK.towards(BACK, Scalars.smoothstep(-0.2, 0.8, upness + 0.35 * saddle + 0.3 * mottle));
        return upper.towards(BELLY, Scalars.smoothstep(-0.3, -0.62, upness + 0.12 * mottle));
    }

    /**
     * A web on spiny rays.
     *
     * @param outline gives the root at v = 0 and the rays' tips at v = 1
     * @param jointAt the joint for each u
     */
    void fin(int rays, Loft.Shape outline, double rayRadiusM, DoubleUnaryOperator jointAt) {
        int gaps = rays - 1;
        web.add(gaps * STEPS_PER_RAY, 4, (u, v) -> {
            double slack = Math.abs(StrictMath.sin(Math.PI * u * gaps));
            return outline.at(u, v * (0.88 - 0.26 * slack));
        }, (u, v) -> {
            double slack = Math.abs(StrictMath.sin(Math.PI * u * gaps));
            return new Loft.Paint(BACK.towards(WEB.towards(WEB_EDGE, v * v), Scalars.smoothstep(0, 0.55, v) * (0.45 + 0.55 * slack)), jointAt.applyAsDouble(u));
        });
        for (int ray = 0; ray < rays; ray++) {
            double along = (double) ray / gaps;
            Vec3 rootM = outline.at(along, 0);
            Vec3 tipM = outline.at(along, 1);
            Vec3 bendM = outline.at(along, 0.5).times(2).minus(Loft.between(rootM, tipM, 0.5));
            horn.add(4, 4, Loft.horn(rootM, bendM, tipM, rayRadiusM), (u, v) -> new Loft.Paint(BACK.towards(BONE, u * u * u), jointAt.applyAsDouble(along)));
        }
    }

    /** One on each side. */
    void fins(int rays, Loft.Shape outline, double rayRadiusM, double joint) {
        fin(rays, outline, rayRadiusM, u -> joint);
        fin(rays, (u, v) -> Loft.mirrored(outline.at(u, v)), rayRadiusM, u -> joint);
    }
}
