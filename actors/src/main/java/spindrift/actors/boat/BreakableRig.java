package spindrift.actors.boat;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.Cutout;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.JointChain;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * Gives the builders for a ship's masts, spars and ropes, so that they fall with her broken masts. With no breaks, each
 * builder adds just what the one that it came from would. Once the model is built, {@link #joints} poses it.
 */
public final class BreakableRig {
    private static final int LINKS = 12;
    private static final int SPLINTERS = 17;

    /** A mast splits along its grain, so the break rises this much for each metre astern. */
    private static final double BREAK_SLOPE = 1.4;

    private static final int CONTROLS_OF_WATER = 3;
    private static final int CONTROLS_PER_BREAK = 3;
    private static final double BOOM_DROP_S = 0.9;
    private static final Paint FRESH_WOOD = new Paint(Finish.TIMBER, 0.62, 0.45, 0.24);

    /** Collapses what is out of sight to a point inside the hull. */
    private static final Joint GONE = new Joint(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

    /** A point of the model at rest, and the joint that it moves with. */
    public record RigPoint(Vec3 atM, int joint) {
        /** Returns a point that is fixed to the hull. */
        public static RigPoint fixed(Vec3 atM) {
            return new RigPoint(atM, 0);
        }

        public RigPoint plus(Vec3 offsetM) {
            return new RigPoint(atM.plus(offsetM), joint);
        }
    }

    /** Poses some consecutive joints, from the falls and from all the joints before them. */
    private interface JointPoser {
        List<Joint> pose(List<MastFall.FallInstant> falls, IntFunction<Joint> earlier);
    }

    private final List<MastBreak> breaks;
    private final Supplier<RailProfile> hull;
    private final List<MastFall> falls;
    private final int first;
    private final List<JointPoser> posers = new ArrayList<>();
    private int next;

    /** Creates a rig whose joints are numbered from {@code first}. */
    public BreakableRig(DeckPlan deck, List<MastBreak> breaks, int first) {
        this.breaks = breaks;
        this.first = first;
        hull = Suppliers.memoize(() -> new RailProfile(deck))::get;
        falls = breaks.stream()
                .map(broken -> new MastFall(hull.get(), deck.masts().get(broken.mast()), broken.yM()))
                .toList();
        next = first + breaks.size();
    }

    /** Returns a point that is fixed to a mast at its own height. */
    public RigPoint onMast(int mast, Vec3 atM) {
        int fall = Iterables.indexOf(breaks, broken -> broken.carriesAway(mast, atM.y()));
        return new RigPoint(atM, fall < 0 ? 0 : first + fall);
    }

    /** Adds a mast. If it is broken, it is cut in two, with splinters of its radius at that height on each part. */
    public void mast(PartBuilder parts, int mast, DoubleUnaryOperator radiusM, Consumer<PartBuilder> build) {
        int fall = Iterables.indexOf(breaks, broken -> broken.mast() == mast);
        if (fall < 0) {
            build.accept(parts);
            return;
        }
        Vec3 breakM = falls.get(fall).breakM();
        for (int up = -1; up <= 1; up += 2) {
            PartBuilder part = up > 0 ? parts : parts.onJoint(first + fall);
            Vec3 middleM = breakM.plus(Vec3.UP.times(50 * up));
            Vec3 halfM = new Vec3(50, 50, 50);
            build.accept(
                    part.without(List.of(new Cutout(new Box(middleM.minus(halfM), middleM.plus(halfM)), BREAK_SLOPE))));
            PartBuilder unplaced = parts.model().parts().onJoints(part.joint());
            splinters(unplaced.at(Pose.of(breakM, 0, 0, up > 0 ? 0 : 180)), radiusM.applyAsDouble(breakM.y()), up);
        }
    }

    /** Adds the torn face of a break. {@code up} is 1 on the stump, and -1 on the other part, which is upside down. */
    private static void splinters(PartBuilder end, double radiusM, int up) {
        UnaryOperator<Vec3> onFace = pointM -> pointM.plus(Vec3.UP.times(up * BREAK_SLOPE * pointM.z()));
        GridMesh face = Shapes.lathed(Vec3.UP, radiusM, -0.03, 0.6 * radiusM, 0.1, 0, 0.03);
        end.in(FRESH_WOOD.times(0.7))
                .add(new GridMesh(face.columns(), face.rows(), (i, j) -> onFace.apply(face.point(i, j))));
        for (int splinter = 0; splinter < SPLINTERS; splinter++) {
            double chance = Hash.unit(Hash.of(21, up, splinter));
            double inner = splinter % 3 == 0 ? 0.35 : 0.76;
            Vec3 outM = Vec3.ofBearing(360.0 * splinter / SPLINTERS, 0).times(inner * radiusM);
            Vec3 rootM = onFace.apply(outM);
            double tearM = radiusM * (0.4 + 2.5 * Hash.unit(Hash.of(22, up, splinter)));
            Vec3 tipM =
                    rootM.plus(outM.times(chance * chance)).plus(Vec3.UP.times(radiusM * (0.7 + 4 * chance * chance)));
            end.in(FRESH_WOOD.times(1.2 - 0.5 * chance))
                    .add(Shapes.tube(
                            List.of(rootM.minus(Vec3.UP.times(tearM)), rootM, tipM),
                            along -> radiusM * (0.16 + 0.95 * along - 1.1 * along * along)));
        }
    }

    /**
     * Returns the head of a boom or a gaff, whose joint moves the whole spar. It falls with its heel. If only its lift
     * is carried away, it drops until it points at {@code restingM}.
     */
    public RigPoint spar(RigPoint heel, Vec3 headM, RigPoint lift, Vec3 restingM) {
        if (heel.joint != 0 || lift.joint == 0) {
            return new RigPoint(headM, heel.joint);
        }
        Vec3 raised = headM.minus(heel.atM).normalized();
        Vec3 resting = restingM.minus(heel.atM).normalized();
        posers.add((now, earlier) -> {
            double share = Math.min(now.get(lift.joint - first).ageS() / BOOM_DROP_S, 1);
            return List.of(JointChain.turning(
                    heel.atM,
                    raised,
                    heel.atM,
                    raised.mix(resting, share * share).normalized()));
        });
        return new RigPoint(headM, next++);
    }

    /**
     * Returns a builder for a rope between two points, and for whatever is fixed along it. {@code parts} may be paired,
     * but not otherwise placed. A rope that a falling mast pulls on parts at its other end, and goes overboard too.
     */
    public PartBuilder line(PartBuilder parts, RigPoint from, RigPoint to) {
        if (from.joint == to.joint) {
            return parts.onJoint(from.joint);
        }
        // The end on the mast that broke first leads.
        boolean fromLeads = fallOf(from) <= fallOf(to);
        RigPoint lead = fromLeads ? from : to;
        RigPoint tail = fromLeads ? to : from;
        JointChain starboard = chain(lead, tail, 1);
        JointChain port = parts.transforms().stream().anyMatch(Joint::mirrors) ? chain(lead, tail, -1) : starboard;
        return parts.onJoints((pointM, mirrored) -> (mirrored ? port : starboard).jointAt(pointM));
    }

    /** Adds a rope as {@link PartBuilder#rope} does, and returns its {@link #line}. */
    public PartBuilder rope(PartBuilder parts, RigPoint from, RigPoint to, double sagM, double radiusM) {
        return line(parts, from, to).rope(from.atM, to.atM, sagM, radiusM);
    }

    /** Adds a taut rope, and returns its {@link #line}. */
    public PartBuilder rod(PartBuilder parts, RigPoint from, RigPoint to, double radiusM) {
        return line(parts, from, to).rod(from.atM, to.atM, radiusM);
    }

    /** Returns the index of the break that a point falls with, or the number of breaks if there is none. */
    private int fallOf(RigPoint point) {
        return point.joint == 0 ? breaks.size() : Math.min(point.joint - first, breaks.size());
    }

    private JointChain chain(RigPoint lead, RigPoint tail, int side) {
        UnaryOperator<Vec3> sided = pointM -> new Vec3(side * pointM.x(), pointM.y(), pointM.z());
        JointChain chain = new JointChain(sided.apply(lead.atM), sided.apply(tail.atM), LINKS, next);
        next = chain.last() + 1;
        int fall = fallOf(lead);
        posers.add((now, earlier) -> {
            Vec3 leadM = earlier.apply(lead.joint).transformPoint(chain.fromM());
            if (fall == breaks.size()) {
                Vec3 tailM = earlier.apply(tail.joint).transformPoint(chain.toM());
                return slack(
                        chain,
                        leadM,
                        tailM,
                        Math.min(leadM.distanceTo(chain.fromM()) + tailM.distanceTo(chain.toM()), 1));
            }
            double ageS = now.get(fall).ageS();
            return ageS < MastFall.LOST_S ? dragged(chain, leadM, ageS) : Collections.nCopies(LINKS + 1, GONE);
        });
        return chain;
    }

    /** Poses a rope whose first end is on a falling mast. The other drops, is dragged across the deck, and follows. */
    private List<Joint> dragged(JointChain chain, Vec3 leadM, double ageS) {
        double droppedM = MastFall.GRAVITY / 2 * Math.max(ageS - 0.6, 0) * Math.max(ageS - 0.6, 0);
        Vec3 partedM = chain.toM();
        double lyingM = Scalars.clamp(hull.get().heightM(partedM), 0, partedM.y());
        Vec3 run = partedM.flat()
                .atHeight(Math.max(partedM.y() - droppedM, lyingM))
                .minus(leadM);
        double reach = Math.min(chain.lengthM() / run.length(), 1) * (1 - 0.9 * Scalars.smoothstep(4, 10, ageS));
        // An end that is dragged off its place falls, rather than staying on the line to it.
        Vec3 tailM = leadM.plus(run.times(reach)).minus(Vec3.UP.times(Math.min(droppedM, (1 - reach) * run.length())));
        return slack(chain, leadM, tailM, Scalars.smoothstep(0, 0.8, ageS));
    }

    /** Poses a rope that hangs between two points, and that lies on the hull wherever it would pass through it. */
    private List<Joint> slack(JointChain chain, Vec3 fromM, Vec3 toM, double settled) {
        double spanM = fromM.distanceTo(toM);
        // This is the sag of a parabola of the rope's length.
        double sagM = settled * Math.sqrt(3 * spanM * Math.max(chain.lengthM() - spanM, 0) / 8);
        return chain.along(share -> {
            Vec3 hangingM = fromM.mix(toM, share).minus(Vec3.UP.times(4 * sagM * share * (1 - share)));
            double sunkM = Math.max(hull.get().heightM(hangingM) - hangingM.y(), 0);
            return hangingM.plus(Vec3.UP.times(share == 0 ? 0 : settled * sunkM));
        });
    }

    /**
     * Returns all the joints of a steam ship, which are her own and her flag's, and then these. {@link SteamShip} gives
     * the controls. With none, she is at rest.
     */
    public List<Joint> joints(BiFunction<Vec2, Double, List<Joint>> flag, List<Double> controls) {
        List<Double> given = controls.isEmpty() ? List.of(0.0, 0.0, 0.0) : controls;
        List<Joint> joints = new ArrayList<>(flag.apply(new Vec2(given.get(0), given.get(1)), given.get(2)));
        joints.addAll(ownJoints(given.subList(3, given.size())));
        return joints;
    }

    /** Returns its joints, from the first, for the numbers that {@link Dismasting#controls} gives. */
    private List<Joint> ownJoints(List<Double> controls) {
        List<MastFall.FallInstant> now = new ArrayList<>();
        List<Joint> joints = new ArrayList<>();
        for (MastFall fall : falls) {
            List<Double> own = controls.subList(CONTROLS_OF_WATER + CONTROLS_PER_BREAK * now.size(), controls.size());
            MastFall.FallInstant instant = new MastFall.FallInstant(
                    own.get(0), own.get(1), own.get(2), new Vec3(controls.get(0), controls.get(1), controls.get(2)));
            now.add(instant);
            joints.add(instant.ageS() < MastFall.LOST_S ? fall.jointAt(instant) : GONE);
        }
        for (JointPoser poser : posers) {
            joints.addAll(poser.pose(now, joint -> joint == 0 ? Joint.IDENTITY : joints.get(joint - first)));
        }
        return joints;
    }
}
