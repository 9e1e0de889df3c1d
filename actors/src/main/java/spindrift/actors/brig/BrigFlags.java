package spindrift.actors.brig;

import com.google.common.primitives.Doubles;
import java.util.Collections;
import spindrift.actors.boat.FlagChain;
import spindrift.actors.boat.Livery;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.SurfaceShading;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the ensign at the gaff's peak, and the pennant at the main truck. */
final class BrigFlags {
    private static final Rgb RED = new Rgb(0.3, 0.02, 0.016);
    private static final Rgb WHITE = new Rgb(0.72, 0.68, 0.6);
    private static final Rgb GOLD = new Rgb(0.7, 0.45, 0.08);

    private static final FlagChain ENSIGN =
            new FlagChain(Spanker.PEAK_M.plus(new Vec3(0, -1.1, 0.05)), 3.6, 2.1, 1, 1.25);
    private static final FlagChain PENNANT =
            new FlagChain(Mast.MAIN.topgallant(Mast.MAIN.truckM() - 0.25), 7.5, 0.42, 0.15, 1.05);

    private BrigFlags() {}

    /** Adds the flags, which are red unless the livery gives the hull a colour. */
    static void build(RigBuilder rig, Livery livery) {
        Rgb field = livery.hull().map(BrigFlags::dyed).orElse(RED);
        add(rig, ENSIGN, Spanker.GAFF, (u, v) -> ensign(field, u, v));
        add(rig, PENNANT, RigFrame.of(Mast.MAIN, Mast.MAIN.truckM()), (u, v) -> u < 0.2 ? WHITE : field);
    }

    /** Returns a fictional ensign: a gold star of four points over two white waves. */
    private static Rgb ensign(Rgb field, double u, double v) {
        double x = Math.abs(u - 0.24) * ENSIGN.flyM();
        double y = Math.abs(v - 0.69) * ENSIGN.depthM();
        double star = Scalars.smoothstep(0.55, 0.52, Math.max(x, y) + 1.9 * Math.min(x, y));
        double offWave = Math.abs(Math.abs(v - 0.24 - 0.035 * StrictMath.sin(22 * u)) - 0.085);
        return field.mix(GOLD, star).mix(WHITE, u < 0.02 ? 1 : Scalars.smoothstep(0.04, 0.03, offWave));
    }

    /** Returns a hull's colour, made as bright as bunting if it is dark. */
    private static Rgb dyed(Rgb hull) {
        return hull.times(Math.min(0.26 / Doubles.max(hull.r(), hull.g(), hull.b(), 1e-6), 5));
    }

    private static void add(RigBuilder rig, FlagChain flag, RigFrame frame, GridMesh.Surface<Rgb> design) {
        int first = rig.joints.addAll(FlagChain.JOINTS, pose -> {
            Joint carrier = frame.at(pose);
            if (frame.fall().apply(pose).filter(FallingMast::isGone).isPresent()) {
                return Collections.nCopies(FlagChain.JOINTS, carrier);
            }
            Joint moved = RigJoints.carrying(Joint.IDENTITY, flag.hoistM(), carrier.transformPoint(flag.hoistM()));
            Vec2 windMps = pose.controls.windMps().times(1 - frame.fallen(pose));
            return flag.joints(windMps, pose.controls.timeS()).stream()
                    .map(moved::after)
                    .toList();
        });
        Finish bunting = Finish.of(() -> new Material(
                        Rgb.WHITE,
                        0,
                        1,
                        Rgb.BLACK,
                        Texel.paint(
                                256,
                                128,
                                new Vec2(flag.flyM(), flag.depthM()),
                                (u, v) -> new Texel(
                                        design.at(u, v).times(1 - 0.25 * u * u),
                                        0.02 * flag.depthM() * Texel.noise(u, 0.5 * v),
                                        0.9)),
                        0,
                        true)
                .withShading(SurfaceShading.STANDARD.withTranslucency(1.6)));
        flag.build(rig.spars, bunting, first);
    }
}
