package spindrift.world.film;

import spindrift.engine.curve.Curve;
import spindrift.engine.time.Time;
import spindrift.world.model.Asset;

/**
 * A user's audio file, and how it is mixed into the film.
 *
 * @param name the file name without its folder, for errors and as a hint of its format
 * @param at the start time in the film
 * @param from the start time in the file
 * @param fadeOut ends with the file or with the film, whichever is first
 * @param gainDb over seconds from the film's start
 * @param worldDb the gain of the frame source's own sound, likewise
 */
public record Music(
        String name, Asset file, Time at, Time from, Time fadeIn, Time fadeOut, Curve gainDb, Curve worldDb) {
    /** The lowest gain, which is treated as silence. */
    public static final double SILENT_DB = -96;

    public Music {
        Limit.GAIN.check(gainDb);
        Limit.GAIN.check(worldDb);
    }
}
