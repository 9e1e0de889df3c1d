package spindrift.actors.boat;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.parts.Cutout;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The ports that a row of guns needs in both bulwarks of a hull, with their linings and lids. */
public final class GunPorts {
    /** A standard gun's port, and the distance from its trunnions to the hull's outside. */
    private static final double WIDTH_M = 1.06;

    private static final double SILL_M = 0.44;
    private static final double LINTEL_M = 1.05;
    private static final double INSET_M = 0.64;

    private static final int LID_PLANKS = 4;

    /** The length of deck that a standard gun and its crew need. */
    private static final double SPACING_M = 1.75;

    /** A length of the deck that is clear for a number of guns. */
    public record GunRun(double foreM, double aftM, int guns) {
        double spacingM() {
            return (aftM - foreM) / guns;
        }
    }

    private final HullLines lines;
    private final DeckPlan.GunRow row;

    public GunPorts(HullLines lines, DeckPlan.GunRow row) {
        this.lines = lines;
        this.row = row;
    }

    /** Spaces guns evenly along some runs of the deck, at the largest size up to {@code mostSize} that fits. */
    public static DeckPlan.GunRow rowOn(HullLines lines, double mostSize, List<GunRun> runs) {
        double size = runs.stream()
                .filter(run -> run.guns() > 0)
                .mapToDouble(run -> run.spacingM() / SPACING_M)
                .reduce(mostSize, Math::min);
        List<Vec3> placesM = runs.stream()
                .flatMapToDouble(run ->
                        IntStream.range(0, run.guns()).mapToDouble(gun -> run.foreM() + (gun + 0.5) * run.spacingM()))
                .mapToObj(zM ->
                        lines.deck(lines.halfWidthM(lines.deck(0, zM).y() + SILL_M * size, zM) - INSET_M * size, zM))
                .toList();
        return new DeckPlan.GunRow(placesM, size);
    }

    public List<Cutout> cutouts() {
        double size = row.size();
        return row.placesM().stream()
                .map(placeM -> {
                    double reachM = 2 * placeM.x();
                    Vec3 lowM = new Vec3(-reachM, placeM.y() + SILL_M * size, placeM.z() - WIDTH_M * size / 2);
                    Vec3 highM = new Vec3(reachM, placeM.y() + LINTEL_M * size, placeM.z() + WIDTH_M * size / 2);
                    return new Cutout(new Box(lowM, highM), risePerM(placeM));
                })
                .toList();
    }

    /** Returns whether a frame of the bulwark at this z would be in the way of a gun. */
    public boolean isInTheWay(double zM) {
        return row.placesM().stream().anyMatch(placeM -> Math.abs(zM - placeM.z()) < 0.62 * WIDTH_M * row.size());
    }

    /** Adds each port's lining, and its lid, which hangs open from the sill to show its inner face. */
    public void addOpen(PartBuilder parts, double thicknessM, Paint lining, Paint outside) {
        double widthM = WIDTH_M * row.size();
        double heightM = (LINTEL_M - SILL_M) * row.size();
        PartBuilder sides = parts.paired();
        for (Vec3 placeM : row.placesM()) {
            PartBuilder lined = sides.in(lining).at(-thicknessM / 2, 0, 0);
            for (int end = -1; end <= 1; end += 2) {
                double upM = end < 0 ? SILL_M : LINTEL_M;
                lined.bar(List.of(corner(placeM, -1.04, upM), corner(placeM, 1.04, upM)), thicknessM + 0.05, 0.05);
                List<Vec3> jamb = List.of(corner(placeM, end, SILL_M), corner(placeM, end, LINTEL_M));
                lined.add(Shapes.bar(jamb, Shapes.Z_AXIS, thicknessM + 0.045, 0.05));
            }
            double hangDeg = 11 + 7 * Hash.unit(Hash.of(12, Math.round(10 * placeM.z())));
            PartBuilder lid = onSill(sides, placeM).at(Pose.of(new Vec3(0, -0.02, 0.05), 0, -hangDeg, 180));
            lid(lid, widthM, heightM, outside);
            for (int plank = 0; plank < LID_PLANKS; plank++) {
                double plankM = (heightM - 0.06) / LID_PLANKS;
                lid.in(new Paint(Finish.TIMBER, lining.colour().times(1.3 - 0.25 * (plank % 2))))
                        .bar(across(widthM - 0.06, 0.03 + (plank + 0.5) * plankM, 0.025), 0.03, plankM - 0.005);
            }
            ringBolts(sides, placeM, thicknessM);
            // The gun is another model, so a box of its carriage's size darkens the deck under it.
            sides.in(new Paint(Finish.OCCLUDER, Rgb.WHITE))
                    .at(placeM)
                    .scaled(row.size())
                    .box(-0.3, 0.48, 0, 1.3, 0.4, 0.75);
            lid.in(Paint.IRON).at(0, 0.7 * heightM, 0.05).tube(Shapes.ring(0.045, 8), 0.011);
        }
    }

    /** Adds the rings beside a port to which its gun's breeching and tackles are made fast. */
    private void ringBolts(PartBuilder sides, Vec3 placeM, double thicknessM) {
        for (Vec2 boltM :
                List.of(new Vec2(1.21, 0.47), new Vec2(-1.21, 0.47), new Vec2(1.3, 0.72), new Vec2(-1.3, 0.72))) {
            sides.in(Paint.IRON)
                    .facing(
                            corner(placeM, boltM.x(), boltM.z()).minus(Shapes.X_AXIS.times(thicknessM)),
                            Shapes.X_AXIS.times(-1))
                    .scaled(row.size())
                    .latheAboutZ(0.075, -0.01, 0.07, 0.025, 0.035, 0.03, 0.04, 0.06, 0, 0.07);
        }
    }

    /** Adds a closed lid in place of each port. */
    public void addClosed(PartBuilder parts, Paint outside) {
        for (Vec3 placeM : row.placesM()) {
            PartBuilder lid = onSill(parts.paired(), placeM).at(0, 0, 0.02);
            lid(lid, WIDTH_M * row.size(), (LINTEL_M - SILL_M) * row.size(), outside);
        }
    }

    private static void lid(PartBuilder hinge, double widthM, double heightM, Paint outside) {
        hinge.in(outside).bar(across(widthM, heightM / 2, 0), 0.05, heightM);
        for (int side = -1; side <= 1; side += 2) {
            Vec3 pinM = new Vec3(0.3 * side * widthM, -0.05, 0.01);
            List<Vec3> strap = List.of(pinM, pinM.plus(Vec3.UP.times(0.85 * heightM)));
            hinge.in(Paint.IRON).add(Shapes.bar(strap, Shapes.Z_AXIS, 0.06 * widthM, 0.085));
        }
    }

    private static List<Vec3> across(double widthM, double yM, double zM) {
        return List.of(new Vec3(-widthM / 2, yM, zM), new Vec3(widthM / 2, yM, zM));
    }

    /** Returns a builder at the middle of a port's sill, with x along the sill and z outboard. */
    private PartBuilder onSill(PartBuilder parts, Vec3 placeM) {
        Vec3 aft = corner(placeM, 1, SILL_M).minus(corner(placeM, -1, SILL_M)).normalized();
        Vec3 inboard = aft.cross(corner(placeM, 0, LINTEL_M).minus(corner(placeM, 0, SILL_M)))
                .normalized();
        return parts.at(new Pose(corner(placeM, 0, SILL_M), inboard, inboard.cross(aft)));
    }

    /** Returns the hull's outside at a standard height above the deck, from -1 at a port's fore end to 1 aft. */
    private Vec3 corner(Vec3 placeM, double aft, double upM) {
        double offM = aft * WIDTH_M * row.size() / 2;
        double yM = placeM.y() + upM * row.size() + risePerM(placeM) * offM;
        // The lintel may be level with the rail, above which the hull has no width.
        return new Vec3(lines.halfWidthM(yM - 0.05, placeM.z() + offM), yM, placeM.z() + offM);
    }

    private double risePerM(Vec3 placeM) {
        return lines.deck(0, placeM.z() + 0.5).y()
                - lines.deck(0, placeM.z() - 0.5).y();
    }
}
