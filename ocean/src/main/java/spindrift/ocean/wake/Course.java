package spindrift.ocean.wake;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;

/**
 * A wake's track as a smooth function of age. Nothing here jumps when the track gains or loses a point, because all is
 * read between points, and only as far back as every track reaches.
 */
public final class Course {
    /** The oldest point of a full track is never younger than this. */
    public static final double REACH_S = Wake.MEMORY_S - 2 * Wake.STEP_S;

    /** Slower than this, a body's drift says little about which way it points. */
    private static final double STEERAGE_MPS = 0.05;

    private static final double LEAST_WINDOW_S = 0.5;
    /** Old waves have run far, and would be crumpled by each small yaw and surge if those were not averaged out. */
    private static final double WINDOW_GROWTH = 0.12;

    private static final int WINDOW_TAPS = 3;
    /** How long the hull's own heading outweighs that of its track, which differs from it in a turn. */
    private static final double LEEWAY_S = 1.5;

    private final Wake wake;

    /** The wake's track must not be empty. */
    public Course(Wake wake) {
        this.wake = wake;
    }

    public Wake wake() {
        return wake;
    }

    /** The age of the oldest moment that is drawn. */
    public double spanS() {
        return Math.min(wake.track().get(wake.track().size() - 1).ageS(), REACH_S);
    }

    /** The track at an age, which is held at either end. */
    public Wake.Point at(double ageS) {
        List<Wake.Point> track = wake.track();
        int index = (int) Scalars.clamp(ageS / Wake.STEP_S, 0, track.size() - 1);
        while (index > 0 && track.get(index).ageS() > ageS) {
            index--;
        }
        while (index + 1 < track.size() && track.get(index + 1).ageS() <= ageS) {
            index++;
        }
        Wake.Point newer = track.get(index);
        if (index + 1 == track.size() || ageS <= newer.ageS()) {
            return newer;
        }
        Wake.Point older = track.get(index + 1);
        double share = (ageS - newer.ageS()) / (older.ageS() - newer.ageS());
        return new Wake.Point(
                newer.atM().plus(older.atM().minus(newer.atM()).times(share)),
                ageS,
                Scalars.mix(newer.speedMps(), older.speedMps(), share),
                Scalars.mix(newer.churn(), older.churn(), share));
    }

    /** The mean speed about an age. */
    public double speedMps(double ageS) {
        double stepS = windowS(ageS) / WINDOW_TAPS;
        return IntStream.rangeClosed(-WINDOW_TAPS, WINDOW_TAPS)
                .mapToDouble(tap -> Math.abs(at(ageS + tap * stepS).speedMps()))
                .average()
                .orElseThrow();
    }

    /** The unit vector from its trailing end to its leading one. */
    public Vec2 heading(double ageS) {
        Vec2 travel = travel(ageS);
        return wake.hull()
                .map(pose -> {
                    Vec2 lead = unit(pose.forward().flat()).times(isGoingAstern() ? -1 : 1);
                    return unit(travel.plus(lead.minus(travel(0)).times(StrictMath.exp(-ageS / LEEWAY_S))));
                })
                .orElse(travel);
    }

    /** Where the bow pointed at each point of the track. Unlike the heading, it does not turn about when the body backs. */
    public List<Vec2> bows() {
        List<Vec2> bows = new ArrayList<>();
        Vec2 bow = forward();
        for (Wake.Point point : wake.track()) {
            Vec2 heading = heading(point.ageS());
            bow = heading.times(heading.dot(bow) < 0 ? -1 : 1);
            bows.add(bow);
        }
        return bows;
    }

    /** The present speed along the hull's keel, which is negative when it goes astern. */
    public double headwayMps() {
        return speedMps(0) * travel(0).dot(forward());
    }

    /** How far each end lies from the track. A body with no hull breaks the surface on the track itself. */
    public double halfLengthM() {
        return wake.hull().isPresent() ? wake.lengthM() / 2 : 0;
    }

    private boolean isGoingAstern() {
        return travel(0).dot(forward()) < 0;
    }

    private Vec2 travel(double ageS) {
        double windowS = windowS(ageS);
        Vec2 chordM = at(ageS - windowS)
                .atM()
                .minus(at(Math.min(ageS + windowS, REACH_S)).atM());
        double restM = Math.max(STEERAGE_MPS * windowS - chordM.length(), 0);
        return unit(chordM.plus(forward().times(restM)));
    }

    private Vec2 forward() {
        return wake.hull().map(pose -> unit(pose.forward().flat())).orElse(Vec2.ofBearing(0));
    }

    private static double windowS(double ageS) {
        return LEAST_WINDOW_S + WINDOW_GROWTH * ageS;
    }

    private static Vec2 unit(Vec2 vector) {
        double length = vector.length();
        return length > 0 ? vector.times(1 / length) : Vec2.ofBearing(0);
    }
}
