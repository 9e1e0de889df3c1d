package spindrift.world.film;

import spindrift.engine.math.Vec2;

/** Some animals. Positions are from the scene's origin. */
public sealed interface StagedWildlife {
    String name();

    /**
     * A flock.
     *
     * @param seekM it wheels over the highest land within this distance of {@code atM}
     * @param heightM of its lowest birds, above the highest land that they cross
     * @param roosting the share of its time that each bird sits
     */
    record Gulls(String name, Vec2 atM, double seekM, int count, double radiusM, double heightM, double roosting)
            implements StagedWildlife {}

    /**
     * A sea serpent, whose head tops its highest arch over {@code atM} at {@code breachS}.
     *
     * @param turnDeg to starboard, in each of its own lengths
     */
    record Leviathan(
            String name, Vec2 atM, double headingDeg, double speedMps, double lengthM, double turnDeg, double breachS)
            implements StagedWildlife {}

    /**
     * A school.
     *
     * @param inshore whether it seeks the nearest shallows, and not only the nearest water
     * @param depthM of its middle, where the bed allows
     */
    record Fish(
            String name,
            Vec2 atM,
            boolean inshore,
            int count,
            double radiusM,
            double depthM,
            double lengthM,
            double speedMps)
            implements StagedWildlife {}
}
