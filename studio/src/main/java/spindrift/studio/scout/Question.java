package spindrift.studio.scout;

import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec2;
import spindrift.world.film.Limit;
import spindrift.world.lookout.IslandFilter;
import spindrift.world.lookout.Lookout;

/** A scout query: an island within a distance of a world position, under some sky, in a range of days. */
public record Question(
        IslandFilter island, Vec2 nearM, double withinM, Backdrop backdrop, Light light, long firstDay, int days) {
    public static final int MOST_DAYS = 365;

    /** The largest first day, from which the longest search still ends on a day that a script may name. */
    private static final int FURTHEST_DAY = 9000;

    /** The default query: any island near the world's origin, by day, in the first two months. */
    public static final Question USUAL =
            new Question(IslandFilter.ANY, Vec2.ZERO, 100_000, Backdrop.ANY, Light.DAY, 0, 60);

    public Question {
        if (!(withinM > 0 && withinM <= Lookout.FURTHEST_M)) {
            throw new BadInputException("The distance to search must be more than 0 and at most "
                    + Lengths.km(Lookout.FURTHEST_M) + " km, not " + Limit.plain(withinM / 1000) + " km.");
        }
        if (days < 1 || days > MOST_DAYS) {
            throw new BadInputException("The days to search must be from 1 to " + MOST_DAYS + ", not " + days + ".");
        }
        if (firstDay < -FURTHEST_DAY || firstDay > FURTHEST_DAY) {
            throw new BadInputException(
                    "The first day must be from " + -FURTHEST_DAY + " to " + FURTHEST_DAY + ", not " + firstDay + ".");
        }
    }

    public Question withIsland(IslandFilter other) {
        return new Question(other, nearM, withinM, backdrop, light, firstDay, days);
    }

    public Question withPlace(Vec2 otherNearM, double otherWithinM) {
        return new Question(island, otherNearM, otherWithinM, backdrop, light, firstDay, days);
    }

    public Question withSky(Backdrop otherBackdrop, Light otherLight) {
        return new Question(island, nearM, withinM, otherBackdrop, otherLight, firstDay, days);
    }

    public Question withDays(long otherFirstDay, int otherDays) {
        return new Question(island, nearM, withinM, backdrop, light, otherFirstDay, otherDays);
    }

    /** Returns this query as a sentence that {@link Phrase} can parse. */
    public String sentence() {
        String subject = island.description();
        return ("aeiou".indexOf(subject.charAt(0)) < 0 ? "a " : "an ") + subject + " within "
                + Limit.plain(withinM / 1000) + " km of " + Limit.plain(nearM.x() / 1000) + " km, "
                + Limit.plain(nearM.z() / 1000) + " km" + backdrop.phrase() + light.phrase() + " in the next " + days
                + (days == 1 ? " day" : " days") + " from day " + firstDay;
    }
}
