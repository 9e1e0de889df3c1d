package spindrift.world.film;

import spindrift.engine.curve.Curve;
import spindrift.engine.time.Time;
import spindrift.world.model.Asset;

/**
 * A user's recording, laid along the film.
 *
 * @param name the file's, without its folder, for errors and as a hint of its format
 * @param at when in the film it begins
 * @param from where in the file it begins
 * @param fadeOut ends with the file or with the film, whichever is first
 * @param gainDb over seconds from the film's start
 * @param worldDb the gain of the world's own sound, likewise
 */
public record Music(
        String name, Asset file, Time at, Time from, Time fadeIn, Time fadeOut, Curve gainDb, Curve worldDb) {
    /** The lowest gain, which stands for silence. */
    public static final double SILENT_DB = -96;

    public Music {
        Limit.GAIN.check(gainDb);
        Limit.GAIN.check(worldDb);
    }
}
