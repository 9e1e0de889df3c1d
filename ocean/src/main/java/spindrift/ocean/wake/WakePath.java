package spindrift.ocean.wake;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * A wake's track as a smooth function of age. It stays continuous when the track gains or loses a point, because it is
 * interpolated, and read only up to an age that every full track has. The track must not be empty.
 */
public record WakePath(Wake wake) {
    /** The age that every full track reaches. */
    public static final double MAX_AGE_S = Wake.HISTORY_S - 2 * Wake.STEP_S;

    /** Below this speed, a body's drift says little about its heading. */
    private static final double STEERAGE_MPS = 0.05;

    private static final double MIN_WINDOW_S = 0.5;
    /** Widens the averaging window with age. Old waves have run far, and would magnify each small yaw and surge. */
    private static final double WINDOW_GROWTH = 0.12;

    private static final int WINDOW_TAPS = 3;
    /** How long the hull's own heading outweighs that of its track, which differs from it in a turn. */
    private static final double LEEWAY_S = 1.5;

    private static final Vec2 NORTH = Vec2.ofBearing(0);

    /** Returns the age of the oldest point that is drawn. */
    public double spanS() {
        return Math.min(wake.track().get(wake.track().size() - 1).ageS(), MAX_AGE_S);
    }

    /** Returns the interpolated track point at an age, clamped to the track's ends. */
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
        double fraction = (ageS - newer.ageS()) / (older.ageS() - newer.ageS());
        Vec2 atM = newer.atM().plus(older.atM().minus(newer.atM()).times(fraction));
        double speedMps = Scalars.mix(newer.speedMps(), older.speedMps(), fraction);
        return new Wake.Point(atM, ageS, speedMps, Scalars.mix(newer.churn(), older.churn(), fraction));
    }

    /** Returns the mean speed in a window around an age. */
    public double speedMps(double ageS) {
        double stepS = windowS(ageS) / WINDOW_TAPS;
        double sum = 0;
        for (int tap = -WINDOW_TAPS; tap <= WINDOW_TAPS; tap++) {
            sum += Math.abs(at(ageS + tap * stepS).speedMps());
        }
        return sum / (2 * WINDOW_TAPS + 1);
    }

    /** Returns the unit vector from the body's trailing end to its leading end. */
    public Vec2 heading(double ageS) {
        Vec2 travel = travel(ageS);
        if (wake.hull().isEmpty()) {
            return travel;
        }
        boolean goingAstern = travel(0).dot(forward()) < 0;
        Vec2 lead = forward().times(goingAstern ? -1 : 1);
        return unit(travel.plus(lead.minus(travel(0)).times(StrictMath.exp(-ageS / LEEWAY_S))));
    }

    /** Returns the bow's direction at each track point. Unlike the heading, it does not flip when going astern. */
    public List<Vec2> bowDirections() {
        List<Vec2> bows = new ArrayList<>();
        Vec2 bow = forward();
        for (Wake.Point point : wake.track()) {
            Vec2 heading = heading(point.ageS());
            bow = heading.times(heading.dot(bow) < 0 ? -1 : 1);
            bows.add(bow);
        }
        return bows;
    }

    /** Returns the current speed along the keel, which is negative when going astern. */
    public double headwayMps() {
        return speedMps(0) * travel(0).dot(forward());
    }

    /** Returns the distance from the track to either end of the hull, or 0 for a body with no hull. */
    public double halfLengthM() {
        return wake.hull().isPresent() ? wake.lengthM() / 2 : 0;
    }

    private Vec2 travel(double ageS) {
        double windowS = windowS(ageS);
        Vec2 olderM = at(Math.min(ageS + windowS, MAX_AGE_S)).atM();
        Vec2 chordM = at(ageS - windowS).atM().minus(olderM);
        double restM = Math.max(STEERAGE_MPS * windowS - chordM.length(), 0);
        return unit(chordM.plus(forward().times(restM)));
    }

    private Vec2 forward() {
        return wake.hull().map(pose -> unit(pose.forward().flat())).orElse(NORTH);
    }

    private static double windowS(double ageS) {
        return MIN_WINDOW_S + WINDOW_GROWTH * ageS;
    }

    private static Vec2 unit(Vec2 vector) {
        double length = vector.length();
        return length > 0 ? vector.times(1 / length) : NORTH;
    }
}
