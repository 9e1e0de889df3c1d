package spindrift.world.query;

import java.util.Locale;

/** A time on the world's clock, in whole seconds from midnight of day 0. */
public record WorldTime(long seconds) {
    public static final int MINUTE_S = 60;
    public static final int HOUR_S = 3600;
    public static final int DAY_S = 86_400;

    public long day() {
        return Math.floorDiv(seconds, DAY_S);
    }

    /** Returns the time of day as a script writes it, such as {@code 17:40}. */
    public String clock() {
        int ofDay = Math.floorMod(seconds, DAY_S);
        String minutes = String.format(Locale.ROOT, "%02d:%02d", ofDay / HOUR_S, ofDay % HOUR_S / MINUTE_S);
        return ofDay % MINUTE_S == 0 ? minutes : minutes + String.format(Locale.ROOT, ":%02d", ofDay % MINUTE_S);
    }
}
