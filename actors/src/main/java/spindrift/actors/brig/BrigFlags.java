package spindrift.actors.brig;

import java.util.Collections;
import spindrift.actors.boat.FlagChain;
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
    private static final Rgb RED = new Rgb(0.42, 0.022, 0.018);
    private static final Rgb WHITE = new Rgb(0.72, 0.68, 0.6);
    private static final Rgb BLUE = new Rgb(0.015, 0.035, 0.16);

    private static final FlagChain ENSIGN =
            new FlagChain(Spanker.PEAK_M.plus(new Vec3(0, -1.1, 0.05)), 3.6, 2.1, 1, 1.25);
    private static final FlagChain PENNANT =
            new FlagChain(Mast.MAIN.topgallant(Mast.MAIN.truckM() - 0.25), 7.5, 0.42, 0.15, 1.05);

    private BrigFlags() {}

    static void build(RigBuilder rig) {
        add(rig, ENSIGN, Spanker.GAFF, BrigFlags::ensign);
        add(
                rig,
                PENNANT,
                RigFrame.of(Mast.MAIN, Mast.MAIN.truckM()),
                (u, v) -> u < 0.16 ? BLUE : u < 0.24 ? WHITE : RED);
    }

    /** Returns a fictional ensign: red, with a white star of four points in a blue canton. */
    private static Rgb ensign(double u, double v) {
        double x = Math.abs(u - 0.21) * ENSIGN.flyM();
        double y = Math.abs(v - 0.74) * ENSIGN.depthM();
        double star = Scalars.smoothstep(0.46, 0.44, Math.max(x, y) + 2.2 * Math.min(x, y));
        double outsideM = Math.max((u - 0.42) * ENSIGN.flyM(), (0.48 - v) * ENSIGN.depthM());
        return outsideM < 0 ? BLUE.mix(WHITE, star) : outsideM < 0.1 ? WHITE : RED;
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
                .withShading(SurfaceShading.STANDARD.withTranslucency(1)));
        flag.build(rig.spars, bunting, first);
    }
}
