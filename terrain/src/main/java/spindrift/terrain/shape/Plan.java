package spindrift.terrain.shape;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;

/**
 * The parts that a recipe composes, on a sheet where the island's radius is 1. Heights are in metres for an island of 350 m.
 * Its front is towards +z.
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

    /** A round patch, with a height where it needs one. */
    record Patch(Vec2 centre, double radius, double heightM) {
        /** 1 within a share of its radius, and 0 at its edge. */
        double weightAt(Vec2 point, double core) {
            return Scalars.smoothstep(radius, core * radius, point.minus(centre).length());
        }
    }

    record Pillar(Vec2 centre, double radiusM, double heightM, double taper) {}

    /** A thin wall of rock that runs out to sea, with an arch through it. */
    record Fin(Mass mass, double heightM) {}

    final List<Mass> masses = new ArrayList<>();

    /** Added after the bays have been cut. */
    final List<Mass> spits = new ArrayList<>();

    final List<Patch> bays = new ArrayList<>();
    final List<Patch> lagoons = new ArrayList<>();
    final List<Patch> hills = new ArrayList<>();

    /** Where the coast is rock, and the height of the plateau behind it. */
    final List<Patch> cliffs = new ArrayList<>();

    /** Where the coast is sand whatever else is said. */
    final List<Patch> beaches = new ArrayList<>();

    final List<Pillar> pillars = new ArrayList<>();
    final List<Fin> fins = new ArrayList<>();
}
