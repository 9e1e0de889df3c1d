package spindrift.studio.scout;

import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;
import spindrift.world.query.IslandFilter;
import spindrift.world.query.WorldSearch;

/** A scout query: an island within a distance of a world position, under some sky, in a range of days. */
public record ScoutQuery(
        IslandFilter island,
        Vec2 nearM,
        double withinM,
        Backdrop backdrop,
        TimeOfDay timeOfDay,
        long firstDay,
        int days) {
    public static final int MAX_DAYS = 365;

    /** The largest first day, from which the longest search still ends on a day that a script may name. */
    private static final int FURTHEST_DAY = 9000;

    /** The default query: any island near the world's origin, by day, in the first two months. */
    public static final ScoutQuery DEFAULT =
            new ScoutQuery(IslandFilter.ANY, Vec2.ZERO, 100_000, Backdrop.ANY, TimeOfDay.DAY, 0, 60);

    public ScoutQuery {
        if (!(withinM > 0 && withinM <= WorldSearch.MAX_DISTANCE_M)) {
            throw new BadInputException("The distance to search must be more than 0 and at most "
                    + Lengths.km(WorldSearch.MAX_DISTANCE_M) + " km, not " + Limit.format(withinM / 1000) + " km.");
        }
        if (days < 1 || days > MAX_DAYS) {
            throw new BadInputException("The days to search must be from 1 to " + MAX_DAYS + ", not " + days + ".");
        }
        if (firstDay < -FURTHEST_DAY || firstDay > FURTHEST_DAY) {
            throw new BadInputException(
                    "The first day must be from " + -FURTHEST_DAY + " to " + FURTHEST_DAY + ", not " + firstDay + ".");
        }
    }

    public ScoutQuery withIsland(IslandFilter other) {
        return new ScoutQuery(other, nearM, withinM, backdrop, timeOfDay, firstDay, days);
    }

    public ScoutQuery withPlace(Vec2 otherNearM, double otherWithinM) {
        return new ScoutQuery(island, otherNearM, otherWithinM, backdrop, timeOfDay, firstDay, days);
    }

    public ScoutQuery withSky(Backdrop otherBackdrop, TimeOfDay otherLight) {
        return new ScoutQuery(island, nearM, withinM, otherBackdrop, otherLight, firstDay, days);
    }

    public ScoutQuery withDays(long otherFirstDay, int otherDays) {
        return new ScoutQuery(island, nearM, withinM, backdrop, timeOfDay, otherFirstDay, otherDays);
    }

    /** Returns this query as a sentence that {@link ScoutQueryParser} can parse. */
    public String sentence() {
        String subject = island.description();
        return ("aeiou".indexOf(subject.charAt(0)) < 0 ? "a " : "an ") + subject + " within "
                + Limit.format(withinM / 1000) + " km of " + Limit.format(nearM.x() / 1000) + " km, "
                + Limit.format(nearM.z() / 1000) + " km" + backdrop.phrase + timeOfDay.phrase + " in the next "
                + days
                + (days == 1 ? " day" : " days") + " from day " + firstDay;
    }
}
