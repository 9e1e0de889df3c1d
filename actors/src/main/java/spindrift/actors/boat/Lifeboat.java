package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Vec3;

/** Builds a covered boat under a pair of davits that stand to starboard of it. */
public final class Lifeboat {
    private Lifeboat() {}

    /** Adds a boat that rests on chocks on a deck. */
    public static void onChocks(PartBuilder deck) {
        build(deck, true);
    }

    /** Adds a boat that hangs from its falls, with its keel just above the origin. */
    public static void hanging(PartBuilder below) {
        build(below, false);
    }

    private static void build(PartBuilder deck, boolean chocked) {
        PartBuilder boat = deck.at(0, 0.42, 0);
        ClinkerHull planks = new ClinkerHull(1.9, 0.68, 0.62, 0);
        planks.planking(boat, Paint.WHITE, Paint.TEAK);
        boat.in(Paint.CANVAS).add(GridMesh.of(24, 8, (along, across) -> {
            Vec3 edge = planks.at(HullLines.station(along), 1);
            double out = 2 * across - 1;
            double ridgeM = edge.x() * (1 - Math.abs(out)) * (0.3 + 0.035 * StrictMath.cos(38 * along));
            return new Vec3(out * (edge.x() + 0.03), edge.y() + 0.03 + ridgeM, edge.z());
        }));
        for (int end = -1; end <= 1; end += 2) {
            double z = 1.75 * end;
            if (chocked) {
                deck.in(Paint.TEAK).box(0, 0.15, end, 0.9, 0.3, 0.1);
            }
            Vec3 headM = new Vec3(0, 2.3, z);
            List<Vec3> davit = new ArrayList<>(
                    Shapes.line(new Vec3(0.72, chocked ? -1.4 : -0.45, z * 1.12), new Vec3(0.72, 1.4, z * 1.12)));
            davit.addAll(Shapes.curve(7, along -> {
                double y = 1.6 + 0.7 * StrictMath.sin(1.57 * along);
                return new Vec3(0.72 * StrictMath.cos(1.57 * along), y, z * (1.12 - 0.12 * along));
            }));
            deck.in(Paint.WHITE).add(Shapes.tube(davit, along -> 0.06 - 0.025 * along));
            deck.in(Paint.HEMP)
                    .rod(headM, new Vec3(0, 1.1, z), 0.02)
                    .rope(headM, new Vec3(0.68, 0.7, z * 1.12), 0.1, 0.012);
            Fittings.block(deck.at(0, 2.12, z));
            Fittings.block(deck.at(0, 1.42, z));
        }
        deck.in(Paint.TAR).rope(new Vec3(0, 2.3, -1.75), new Vec3(0, 2.3, 1.75), 0.1, 0.012);
    }
}
