package spindrift.studio.scout;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.world.query.WorldTime;

/** The time of day that a scout query asks for. */
public enum TimeOfDay {
    DAY("", 6.25, 17.75, 30),
    SUNRISE(" near sunrise", 6.05, 6.7, 5),
    MORNING(" in the morning", 7, 10.5, 15),
    NOON(" near noon", 11, 13, 15),
    AFTERNOON(" in the afternoon", 13.5, 17, 15),
    SUNSET(" near sunset", 17.3, 17.95, 5),
    NIGHT(" at night", 20, 28, 30);

    /** The words for this time of day in a query, with a leading space. */
    final String phrase;

    private final long firstS;
    private final long lastS;
    private final long stepS;

    TimeOfDay(String phrase, double firstHour, double lastHour, int stepMinutes) {
        this.phrase = phrase;
        stepS = (long) stepMinutes * WorldTime.MINUTE_S;
        firstS = (long) Math.ceil(firstHour * WorldTime.HOUR_S / (double) stepS) * stepS;
        lastS = Math.round(lastHour * WorldTime.HOUR_S);
    }

    /** Returns the moments to try on a day. A night continues into the next day. */
    Stream<WorldTime> momentsOf(long day) {
        return LongStream.iterate(firstS, timeS -> timeS <= lastS, timeS -> timeS + stepS)
                .mapToObj(timeS -> new WorldTime(day * WorldTime.DAY_S + timeS));
    }
}
