package spindrift.games.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How much of a tick the game must draw. */
public enum Drawing {
    /** No picture will ever be asked of this process. */
    @JsonProperty("none")
    NONE,
    /** It may leave out whatever no later picture depends on. */
    @JsonProperty("skip")
    SKIP,
    /** It draws everything, and sends no pixels. */
    @JsonProperty("full")
    FULL,
    @JsonProperty("show")
    SHOW
}
