package spindrift.terrain.shape;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** The parts of a recipe, for an island of radius 1 that faces +z. Heights are in metres, for a radius of 350 m. */
final class IslandPlan {
    /** A tapered capsule of land. */
    record Capsule(Vec2 from, Vec2 to, double fromRadius, double toRadius) {
        double distanceTo(Vec2 point) {
            Vec2 run = to.minus(from);
            double fraction = Scalars.clamp(point.minus(from).dot(run) / (run.dot(run) + 1e-9), 0, 1);
            return point.minus(from).distanceTo(run.times(fraction)) - Scalars.mix(fromRadius, toRadius, fraction);
        }
    }

    /** A disc, with a height where its use needs one. */
    record PlanDisc(Vec2 centre, double radius, double heightM) {
        /** Returns 1 within the fraction {@code core} of the radius, falling to 0 at the edge. */
        double weightAt(Vec2 point, double core) {
            return Scalars.smoothstep(radius, core * radius, point.distanceTo(centre));
        }
    }

    record Pillar(Vec2 centre, double radiusM, double heightM, double taper) {}

    /** A thin wall of rock that runs out to sea, with an arch through it. */
    record Fin(Capsule mass, double heightM) {}

    final List<Capsule> masses = new ArrayList<>();

    /** Sand spits, which are added after the bays have been cut. */
    final List<Capsule> spits = new ArrayList<>();

    final List<PlanDisc> bays = new ArrayList<>();
    final List<PlanDisc> lagoons = new ArrayList<>();
    final List<PlanDisc> hills = new ArrayList<>();

    /** Where the coast is rock, and the height of the plateau behind it. */
    final List<PlanDisc> cliffs = new ArrayList<>();

    /** Where the coast is sand, overriding the cliffs. */
    final List<PlanDisc> beaches = new ArrayList<>();

    final List<Pillar> pillars = new ArrayList<>();
    final List<Fin> fins = new ArrayList<>();
}
