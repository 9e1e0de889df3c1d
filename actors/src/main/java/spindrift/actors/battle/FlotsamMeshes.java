package spindrift.actors.battle;

import java.util.function.Consumer;
import spindrift.actors.model.Model;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.ModelBuilder;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/** Builds the pieces of a wreck that float. Each lies along z, with its waterline at y = 0. */
final class FlotsamMeshes {
    private static final Paint WET_WOOD = new Paint(Finish.VARNISH, 0.15, 0.11, 0.075);
    private static final Paint TORN_WOOD = new Paint(Finish.VARNISH, 0.42, 0.31, 0.18);

    private FlotsamMeshes() {}

    /** Returns one plank with torn ends, or for a variant above 0, several that are still nailed to their frames. */
    static Model planks(int variant) {
        return rigid(parts -> {
            RandomStream random = new RandomStream(Hash.of(3, variant));
            int count = 1 + 2 * variant;
            for (int plank = 0; plank < count; plank++) {
                double xM = 0.25 * (plank - (count - 1) / 2.0);
                double foreM = -random.between(0.7, 1.6);
                double aftM = random.between(0.7, 1.6);
                parts.in(WET_WOOD.times(random.between(0.25, 1.4)))
                        .box(xM, 0.02, (foreM + aftM) / 2, 0.24, 0.1, aftM - foreM);
                tear(parts.at(xM, 0.03, foreM), -1, 0.1, random);
                tear(parts.at(xM, 0.03, aftM), 1, 0.1, random);
            }
            for (int frame = -1; variant > 0 && frame <= 1; frame += 2) {
                parts.in(WET_WOOD.times(0.6))
                        .box(random.between(-0.2, 0.2), 0.12, 0.45 * frame, 0.25 * count + 0.3, 0.13, 0.14);
            }
        });
    }

    static Model barrel() {
        return rigid(parts -> {
            PartBuilder lying = parts.at(Pose.of(new Vec3(0, 0.04, -0.42), 0, 90, 0));
            Fittings.barrel(lying);
            lying.in(Paint.DEAL.times(0.5)).lathe(0, 0.04, 0.225, 0.04, 0.225, 0, 0.25, 0);
        });
    }

    /** Returns a broken yard, with its iron bands and some rope. */
    static Model spar() {
        return rigid(parts -> {
            PartBuilder raised = parts.at(0, 0.04, 0);
            raised.in(Paint.PINE.times(0.55)).latheAboutZ(0, -2.6, 0.14, -2.6, 0.14, 0, 0.085, 2.6, 0, 2.62);
            raised.in(Paint.IRON).latheAboutZ(0.146, -1.2, 0.146, -1.1).latheAboutZ(0.105, 2.1, 0.103, 2.2);
            tear(raised.at(0, 0.02, -2.6), -1, 0.11, new RandomStream(4));
            raised.in(Paint.HEMP)
                    .tube(
                            Shapes.curve(
                                    50,
                                    along -> new Vec3(
                                            0.16 * StrictMath.cos(32 * along),
                                            0.16 * StrictMath.sin(32 * along),
                                            0.5 * along)),
                            0.025)
                    .tube(
                            Shapes.curve(
                                    24,
                                    along -> new Vec3(
                                            0.15 + 1.8 * along,
                                            -0.25 * along * along,
                                            0.5 + 0.4 * StrictMath.sin(7 * along))),
                            0.025);
        });
    }

    static Model grating() {
        return rigid(parts -> {
            for (int bar = -4; bar <= 4; bar++) {
                double widthM = Math.abs(bar) == 4 ? 0.11 : 0.06;
                double heightM = Math.abs(bar) == 4 ? 0.14 : 0.08;
                parts.in(WET_WOOD).box(0.15 * bar, 0.05, 0, widthM, heightM, 1.5);
                parts.in(WET_WOOD.times(1.2)).box(0, 0.055, 0.18 * bar, 1.3, heightM, widthM);
            }
        });
    }

    /** Adds the spikes of a broken end, which point along z or against it. */
    private static void tear(PartBuilder end, int towards, double halfWidthM, RandomStream random) {
        for (int spike = -2; spike <= 2; spike++) {
            Vec3 rootM = new Vec3(0.42 * halfWidthM * spike, random.between(-0.01, 0.01), -0.03 * towards);
            Vec3 tipM = rootM.plus(
                    new Vec3(0.02 * random.gaussian(), 0.02 * random.gaussian(), towards * random.between(0.12, 0.5)));
            end.in(TORN_WOOD).add(Shapes.tube(Shapes.line(rootM, tipM), along -> 0.04 * (1 - 0.95 * along)));
        }
    }

    private static Model rigid(Consumer<PartBuilder> addParts) {
        ModelBuilder model = new ModelBuilder();
        addParts.accept(model.parts());
        return ProceduralModel.rigid(model.build(0));
    }
}
