package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.text.Align;

/** The text or logo of a title card. Sizes are fractions of the image, so it looks the same at any resolution. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = TitleGraphic.Text.class, name = "text"),
    @JsonSubTypes.Type(value = TitleGraphic.Logo.class, name = "logo")
})
public sealed interface TitleGraphic {
    /** Returns the digest of the font or image file that it needs, if any. */
    Optional<String> assetDigest();

    /** Lines of text. The font size is a fraction of the image's shorter side, and the colour is display-encoded. */
    @HashTag("Text")
    record Text(
            @JsonProperty("text") String text,
            @JsonProperty("typeface") Typeface typeface,
            @JsonProperty("size") double size,
            @JsonProperty("align") Align align,
            @JsonProperty("trackingEm") double trackingEm,
            @JsonProperty("leadingEm") double leadingEm,
            @JsonProperty("colour") Rgb colour)
            implements TitleGraphic {
        @Override
        public Optional<String> assetDigest() {
            return typeface instanceof Typeface.UserFont given ? Optional.of(given.file()) : Optional.empty();
        }
    }

    /** A PNG image, named by its digest. Its width is a fraction of the frame's width. */
    @HashTag("Logo")
    record Logo(
            @JsonProperty("file") String file,
            @JsonProperty("width") double width) implements TitleGraphic {
        @Override
        public Optional<String> assetDigest() {
            return Optional.of(file);
        }
    }
}
