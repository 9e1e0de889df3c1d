package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;
import static spindrift.actors.gunboat.GunboatLines.THICKNESS_M;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Builds the nettings on the gunboat's rail, in which her crew's rolled hammocks stop splinters. */
final class Hammocks {
    /** The ends of each netting. The shrouds, the bridge and the boats take the rail between them. */
    private static final double[] ENDS_M = {-11.6, -7.5, -1.9, 2.4, 9.4, 13.6};

    private static final double ROLL_M = 0.205;
    private static final double HEIGHT_M = 0.26;
    private static final double HALF_WIDTH_M = 0.11;
    private static final int ROLLS_PER_CRANE = 4;

    private Hammocks() {}

    static void build(PartBuilder sides, Paint topsides) {
        for (int end = 0; end < ENDS_M.length; end += 2) {
            double foreM = ENDS_M[end];
            double aftM = ENDS_M[end + 1];
            int rolls = ROLLS_PER_CRANE * (int) ((aftM - foreM) / ROLL_M / ROLLS_PER_CRANE);
            List<Vec3> rail = Shapes.curve(
                    rolls, aft -> LINES.rail(Scalars.mix(foreM, aftM, aft)).plus(new Vec3(-THICKNESS_M / 2, 0.03, 0)));
            for (int roll = 0; roll < rolls; roll++) {
                roll(sides, rail.get(roll).mix(rail.get(roll + 1), 0.3), Hash.of(31, end, roll));
            }
            netting(sides, rail, topsides);
        }
    }

    private static void roll(PartBuilder sides, Vec3 footM, long seed) {
        double topM = 0.44 + 0.05 * Hash.unit(Hash.of(seed, 0));
        PartBuilder roll = sides.in(Paint.CANVAS.times(0.6 + 0.45 * Hash.unit(Hash.of(seed, 1))))
                .at(Pose.of(footM, 0, 40 + 6 * Hash.unit(Hash.of(seed, 2)), 8 * Hash.unit(Hash.of(seed, 3)) - 4))
                .lathe(0.085, 0.03, 0.088, topM - 0.02, 0.07, topM, 0, topM - 0.03);
        roll.in(Paint.HEMP.times(0.5)).lathe(0.091, topM - 0.12, 0.091, topM - 0.095);
    }

    /** Adds the iron cranes, the ridge ropes, and a net on each face. */
    private static void netting(PartBuilder sides, List<Vec3> rail, Paint topsides) {
        for (int face = -1; face <= 1; face += 2) {
            PartBuilder edge = sides.at(face * HALF_WIDTH_M, 0, 0);
            List<Vec3> cranes = IntStream.rangeClosed(0, rail.size() / ROLLS_PER_CRANE)
                    .mapToObj(crane -> rail.get(ROLLS_PER_CRANE * crane))
                    .toList();
            cranes.forEach(footM ->
                    edge.in(Paint.BLACK).tube(List.of(footM, footM.plus(Vec3.UP.times(HEIGHT_M + 0.03))), 0.015));
            edge.in(Paint.TAR).at(0, HEIGHT_M, 0).tube(cranes, 0.012);
            edge.in(topsides).at(0, 0.04, 0).bar(cranes, 0.03, 0.1);
            for (int weave = 0; weave < (face > 0 ? 2 : 0); weave++) {
                int first = weave;
                List<Vec3> zigzag = IntStream.range(0, rail.size())
                        .mapToObj(knot -> rail.get(knot).plus(Vec3.UP.times((knot + first) % 2 == 0 ? 0.07 : HEIGHT_M)))
                        .toList();
                edge.in(Paint.TAR).tube(zigzag, 0.008);
            }
        }
    }
}
