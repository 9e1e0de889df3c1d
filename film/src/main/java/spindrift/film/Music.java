package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.asset.Asset;
import spindrift.core.curve.Curve;
import spindrift.core.limit.Limit;
import spindrift.core.time.Time;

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
        @JsonProperty("name") String name,
        @JsonProperty("file") Asset file,
        @JsonProperty("at") Time at,
        @JsonProperty("from") Time from,
        @JsonProperty("fadeIn") Time fadeIn,
        @JsonProperty("fadeOut") Time fadeOut,
        @JsonProperty("gainDb") Curve gainDb,
        @JsonProperty("worldDb") Curve worldDb) {
    /** The lowest gain, which is treated as silence. */
    public static final double SILENT_DB = -96;

    public static final Limit GAIN = new Limit("A gain", SILENT_DB, 24, " dB");

    public Music {
        GAIN.check(gainDb);
        GAIN.check(worldDb);
    }
}
