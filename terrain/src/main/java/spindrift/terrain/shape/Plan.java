package spindrift.terrain.shape;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;

/**
 * The parts of a recipe, in coordinates where the island's radius is 1. Heights are in metres for a radius of 350 m.
 * The island's front is towards +z.
 */
final class Plan {
    /** A tapered capsule of land. */
    record Mass(Vec2 from, Vec2 to, double fromRadius, double toRadius) {
        double distanceTo(Vec2 point) {
            Vec2 run = to.minus(from);
            double share = Scalars.clamp(point.minus(from).dot(run) / (run.dot(run) + 1e-9), 0, 1);
            return point.minus(from).minus(run.times(share)).length() - Scalars.mix(fromRadius, toRadius, share);
        }
    }

    /** A disc, with a height where its use needs one. */
    record Patch(Vec2 centre, double radius, double heightM) {
        /** Returns 1 within the fraction {@code core} of the radius, falling to 0 at the edge. */
        double weightAt(Vec2 point, double core) {
            return Scalars.smoothstep(radius, core * radius, point.minus(centre).length());
        }
    }

    record Pillar(Vec2 centre, double radiusM, double heightM, double taper) {}

    /** A thin wall of rock that runs out to sea, with an arch through it. */
    record Fin(Mass mass, double heightM) {}

    final List<Mass> masses = new ArrayList<>();

    /** Sand spits, which are added after the bays have been cut. */
    final List<Mass> spits = new ArrayList<>();

    final List<Patch> bays = new ArrayList<>();
    final List<Patch> lagoons = new ArrayList<>();
    final List<Patch> hills = new ArrayList<>();

    /** Where the coast is rock, and the height of the plateau behind it. */
    final List<Patch> cliffs = new ArrayList<>();

    /** Where the coast is sand, overriding the cliffs. */
    final List<Patch> beaches = new ArrayList<>();

    final List<Pillar> pillars = new ArrayList<>();
    final List<Fin> fins = new ArrayList<>();
}
