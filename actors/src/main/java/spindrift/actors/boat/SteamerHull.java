package spindrift.actors.boat;

import static spindrift.actors.boat.HullLines.KEEL_M;
import static spindrift.actors.boat.HullLines.RAIL_M;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the steamer's hull: plating, bulwarks, deck, and the parts fixed to its outside. */
final class SteamerHull {
    private static final int STATIONS = 84;
    private static final double[] LEVELS_M = {
        KEEL_M, -1.68, -1.6, -1.45, -1.2, -0.9, -0.6, -0.3, 0, 0.25, 0.55, 0.8, 1.05, 1.3, 1.55, 1.8, 2.1, RAIL_M
    };
    private static final double THICKNESS_M = 0.05;
    private static final String NAME = "SPINDRIFT";
    /** A stroke font. Each stroke is a run of digits, two to a point, on a grid 4 wide and 6 high. */
    private static final Map<Character, List<String>> LETTERS = Map.of(
            'S', List.of("453616050413334241301001"),
            'P', List.of("0006", "063645443303"),
            'I', List.of("2026", "1030", "1636"),
            'N', List.of("0006", "0640", "4046"),
            'D', List.of("0006", "063645413000"),
            'R', List.of("0006", "063645443303", "2340"),
            'F', List.of("0006", "0646", "0333"),
            'T', List.of("2026", "0646"));

    private SteamerHull() {}

    static void build(PartBuilder parts) {
        plating(parts.paired());
        bulwarks(parts.paired());
        parts.in(Paint.PLANKS)
                .add(GridMesh.of(STATIONS, 18, (along, across) -> {
                            double station = HullLines.station(along);
                            Vec3 edge = inside(station, HullLines.deckLevelM(station));
                            return new Vec3(edge.x() * (2 * across - 1), edge.y(), edge.z());
                        })
                        .withTopDownUvs());
        List<Vec3> stem = Shapes.curve(18, up -> HullLines.side(-1, Scalars.mix(-1.5, RAIL_M + 0.12, up)));
        parts.in(Paint.BLACK).add(Shapes.bar(stem, Shapes.Z_AXIS, 0.07, 0.1));
        for (double station : new double[] {-0.8, -0.73, -0.66, -0.59, 0.56, 0.63, 0.7}) {
            Fittings.porthole(onSide(parts.paired(), station, 1.1), 0.12);
        }
        anchor(onSide(parts.paired(), -0.91, 1.62));
        name(parts, false);
        name(parts.mirrored(), true);
        sternGear(parts);
    }

    private static void plating(PartBuilder sides) {
        GridMesh side = new GridMesh(
                STATIONS + 1,
                LEVELS_M.length,
                (i, j) -> HullLines.side(HullLines.station((double) i / STATIONS), LEVELS_M[j]));
        int measured = LEVELS_M.length - 6;
        sides.in(new Paint(Finish.mapped(Plating::maps, false), Rgb.WHITE))
                .add(side.withUvs((i, j) -> Plating.uv(side.uv(i, measured).x(), LEVELS_M[j]))
                        .flipped());
        sides.in(Paint.BUFF)
                .tube(Shapes.curve(STATIONS, along -> HullLines.side(HullLines.station(along), 2.11)), 0.022);
        List<Vec3> rubbingStrake =
                Shapes.curve(STATIONS, along -> HullLines.side(HullLines.station(0.16 + 0.84 * along), 1.48));
        sides.in(Paint.BLACK).tube(rubbingStrake, 0.065);
    }

    private static void bulwarks(PartBuilder sides) {
        sides.in(Paint.BUFF.riveted()).add(GridMesh.of(STATIONS, 3, (along, up) -> {
            double station = HullLines.station(along);
            return inside(station, Scalars.mix(HullLines.deckLevelM(station), RAIL_M, up));
        }));
        sides.in(Paint.TEAK).bar(Shapes.curve(STATIONS, along -> inside(HullLines.station(along), RAIL_M)), 0.22, 0.08);
        for (int frame = -12; frame <= 12; frame++) {
            double station = frame / 12.8;
            Vec3 foot = inside(station, HullLines.deckLevelM(station)).minus(new Vec3(0.22, 0, 0));
            sides.in(Paint.BUFF).rod(foot, inside(station, RAIL_M - 0.06), 0.028);
        }
    }

    private static Vec3 inside(double station, double levelM) {
        Vec3 outer = HullLines.side(station, levelM);
        return new Vec3(Math.max(0, outer.x() - THICKNESS_M), outer.y(), outer.z() - station * THICKNESS_M);
    }

    private static PartBuilder onSide(PartBuilder parts, double station, double levelM) {
        return parts.facing(HullLines.side(station, levelM), HullLines.outwards(station, levelM));
    }

    /** Adds an anchor that hangs from a hawse pipe at the builder's origin. */
    private static void anchor(PartBuilder hawse) {
        hawse.in(Paint.IRON).latheAboutZ(0.24, 0, 0.22, 0.06, 0.15, 0.06, 0.12, 0.01, 0, 0.01);
        PartBuilder iron = hawse.in(new Paint(Finish.CLOTH, 0.06, 0.04, 0.03)).at(0, 0, 0.13);
        iron.tube(Shapes.ring(0.1, 12), 0.028).box(0, -0.62, 0, 0.1, 1.1, 0.09);
        List<Vec3> arms = Shapes.curve(12, along -> {
            double angle = 2.6 * along - 1.3;
            return new Vec3(0.55 * StrictMath.sin(angle), -0.6 - 0.58 * StrictMath.cos(angle), 0);
        });
        iron.add(Shapes.tube(arms, along -> 0.075 - 0.07 * Math.abs(along - 0.5)));
        iron.paired().at(Pose.of(new Vec3(0.47, -0.9, 0), 0, 0, 22)).lathe(0, -0.05, 0.12, 0.06, 0, 0.36);
        iron.rod(new Vec3(-0.4, -0.24, 0.03), new Vec3(0.4, -0.24, 0.03), 0.034);
    }

    /** Adds the ship's name. For the port side it is written backwards, so that its mirror image reads correctly. */
    private static void name(PartBuilder parts, boolean backwards) {
        for (int place = 0; place < NAME.length(); place++) {
            for (String stroke : LETTERS.getOrDefault(NAME.charAt(place), List.of())) {
                List<Vec3> path = new ArrayList<>();
                for (int digit = 0; digit < stroke.length(); digit += 2) {
                    double along = (place + (stroke.charAt(digit) - '0') / 6.2) / NAME.length();
                    double station = -0.7 - 0.165 * (backwards ? 1 - along : along);
                    path.add(HullLines.side(station, 1.84 + 0.03 * (stroke.charAt(digit + 1) - '0')));
                }
                parts.in(Paint.WHITE).tube(path, 0.019);
            }
        }
    }

    private static void sternGear(PartBuilder parts) {
        parts.in(Paint.RED.times(0.4)).box(0, -0.6, 13.2, 0.1, 2.1, 0.95).box(0, -1.64, 12.1, 0.14, 0.12, 1.6);
        PartBuilder hub = parts.in(Paint.BRASS.times(0.5))
                .at(0, -0.95, 12.2)
                .latheAboutZ(0.13, -0.6, 0.15, 0.1, 0.09, 0.27, 0, 0.33);
        GridMesh blade = GridMesh.of(6, 2, (out, across) -> {
            double chordM = 0.42 * (across - 0.5) * Math.sqrt(1 - StrictMath.pow(1.8 * out - 0.8, 2) + 1e-9);
            return new Vec3(chordM, 0.1 + 0.52 * out, 0.6 * chordM);
        });
        for (int rollDeg = 45; rollDeg < 360; rollDeg += 90) {
            hub.at(Pose.of(Vec3.ZERO, 0, 0, rollDeg)).add(blade).add(blade.flipped());
        }
    }
}
