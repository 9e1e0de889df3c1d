package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Resolves one tick's contacts by sequential impulses, in the order given. Each is used once. */
final class ContactSolver {
    /** The fraction of their closing speed at which hulls rebound. */
    static final double RESTITUTION = 0.1;

    static final double FRICTION = 0.25;

    /** Bodies that close more slowly than this do not rebound, so that one can rest against another. */
    private static final double LEAST_REBOUND_MPS = 0.5;

    private static final int ITERATIONS = 12;

    /** A body's velocity and displacement while they are solved for. */
    private static final class RigidBody {
        final SweptBody swept;
        final double inverseMass;
        final double inverseInertia;
        Vec2 velocityMps;
        double spin;
        Vec2 shiftM = Vec2.ZERO;

        RigidBody(SweptBody swept, boolean held) {
            this.swept = swept;
            boolean immovable = held || swept.body().followsPoses();
            inverseMass = immovable ? 0 : 1 / swept.shape().massKg();
            inverseInertia = immovable ? 0 : 1 / swept.shape().inertiaKgM2();
            velocityMps = held ? Vec2.ZERO : swept.velocityMps();
            spin = held ? 0 : swept.spinRadiansPerS();
        }

        Vec2 velocityAt(Vec2 leverM) {
            return velocityMps.plus(Bearings.starboardOf(leverM).times(spin));
        }

        /** Returns the speed that a unit impulse gives its own point. */
        double response(Vec2 leverM, Vec2 direction) {
            double armM = Bearings.starboardOf(leverM).dot(direction);
            return inverseMass + inverseInertia * armM * armM;
        }

        void apply(Vec2 impulse, Vec2 leverM) {
            velocityMps = velocityMps.plus(impulse.times(inverseMass));
            spin += inverseInertia * Bearings.starboardOf(leverM).dot(impulse);
        }
    }

    /** One point of contact, with the impulses that it has applied so far. */
    private static final class PointConstraint {
        final RigidBody first;
        final RigidBody second;
        final HullContact.Levers levers;
        final Vec2 normal;
        final double reboundMps;
        double pressing;
        double rubbing;

        PointConstraint(RigidBody first, RigidBody second, HullContact.Levers levers, Vec2 normal) {
            this.first = first;
            this.second = second;
            this.levers = levers;
            this.normal = normal;
            double closingMps = closingMps(normal);
            reboundMps = closingMps > LEAST_REBOUND_MPS ? RESTITUTION * closingMps : 0;
        }

        void solve() {
            pressing = push(normal, reboundMps, pressing, 0, Double.POSITIVE_INFINITY);
            rubbing = push(normal.turnedLeft(), 0, rubbing, -FRICTION * pressing, FRICTION * pressing);
        }

        /** Moves the total impulse in a direction towards the one that gives a parting speed, and returns it. */
        private double push(Vec2 direction, double partingMps, double applied, double least, double most) {
            double response = first.response(levers.firstM(), direction) + second.response(levers.secondM(), direction);
            double total = Scalars.clamp(applied + (closingMps(direction) + partingMps) / response, least, most);
            first.apply(direction.times(applied - total), levers.firstM());
            second.apply(direction.times(total - applied), levers.secondM());
            return total;
        }

        private double closingMps(Vec2 direction) {
            return first.velocityAt(levers.firstM())
                    .minus(second.velocityAt(levers.secondM()))
                    .dot(direction);
        }
    }

    /** The distance by which two bodies must be moved apart. */
    private record Separation(RigidBody first, RigidBody second, Vec2 normal, double partingM) {
        void solve() {
            double remainingM = partingM - second.shiftM.minus(first.shiftM).dot(normal);
            Vec2 push = normal.times(Math.max(remainingM, 0) / (first.inverseMass + second.inverseMass));
            first.shiftM = first.shiftM.minus(push.times(first.inverseMass));
            second.shiftM = second.shiftM.plus(push.times(second.inverseMass));
        }
    }

    private final SortedMap<Integer, RigidBody> bodies = new TreeMap<>();
    private final List<PointConstraint> points = new ArrayList<>();
    private final List<Separation> separations = new ArrayList<>();

    /** Creates a solver in which the bodies with the {@code held} ids are at rest, and cannot be moved. */
    ContactSolver(List<HullContact> contacts, Set<Integer> held) {
        for (HullContact contact : contacts) {
            RigidBody first = bodyOf(contact.first(), held);
            RigidBody second = bodyOf(contact.second(), held);
            if (first.inverseMass + second.inverseMass > 0) {
                contact.levers()
                        .forEach(levers -> points.add(new PointConstraint(first, second, levers, contact.normal())));
                separations.add(new Separation(first, second, contact.normal(), contact.partingM()));
            }
        }
    }

    private RigidBody bodyOf(SweptBody swept, Set<Integer> held) {
        return bodies.computeIfAbsent(swept.id(), id -> new RigidBody(swept, held.contains(id)));
    }

    /** Returns the new motion of each body that touches another and is not a replay of poses, by its id. */
    SortedMap<Integer, PlanarMotion> solve() {
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            points.forEach(PointConstraint::solve);
            separations.forEach(Separation::solve);
        }
        SortedMap<Integer, PlanarMotion> motions = new TreeMap<>();
        bodies.values().stream()
                .filter(rigid -> !rigid.swept.body().followsPoses())
                .forEach(rigid -> motions.put(rigid.swept.id(), motionOf(rigid)));
        return motions;
    }

    private static PlanarMotion motionOf(RigidBody rigid) {
        PlanarMotion free = rigid.swept.after();
        Vec2 changeMps = rigid.velocityMps.minus(rigid.swept.velocityMps());
        Vec2 ahead = Vec2.ofBearing(free.headingDeg());
        double alongMps = rigid.swept.body().size().hasKeel() ? changeMps.dot(ahead) : 0;
        return free.placed(free.atM().plus(rigid.shiftM), free.headingDeg())
                .moving(
                        free.speedMps() + alongMps,
                        free.slipMps().plus(changeMps.minus(ahead.times(alongMps))),
                        Math.toDegrees(rigid.spin));
    }
}
