package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.asset.Asset;

/** The whole film's settings: the font and logo files that its titles name by digest, its music, and burn-in. */
public record Mastering(
        @JsonProperty("files") List<Asset> files,
        @JsonProperty("music") Optional<Music> music,
        @JsonProperty("burnIn") boolean burnIn) {
    public static final Mastering NONE = new Mastering(List.of(), Optional.empty(), false);

    public Mastering {
        files = List.copyOf(files);
    }
}
