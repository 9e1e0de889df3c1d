package spindrift.world.title;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.math.Rgb;
import spindrift.engine.text.Align;

/** The text or logo of a title card. Sizes are fractions of the image, so it looks the same at any resolution. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Graphic.Text.class, name = "text"),
        @JsonSubTypes.Type(value = Graphic.Logo.class, name = "logo")
    })
public sealed interface Graphic {
    /** Returns the digest of the font or image file that it needs, if any. */
    Optional<String> needs();

    /**
     * One or more lines of text.
     *
     * @param size the font size, as a fraction of the image's shorter side
     * @param colour display-encoded
     */
    @HashTag("Text")
    record Text(@JsonProperty("text") String text, @JsonProperty("typeface") Typeface typeface, @JsonProperty("size") double size, @JsonProperty("align") Align align, @JsonProperty("trackingEm") double trackingEm, @JsonProperty("leadingEm") double leadingEm, @JsonProperty("colour") Rgb colour)
            implements Graphic {
        @Override
        public Optional<String> needs() {
            return typeface instanceof Typeface.Given given ? Optional.of(given.file()) : Optional.empty();
        }
    }

    /**
     * A PNG image.
     *
     * @param file its digest
     * @param width as a fraction of the frame's width
     */
    @HashTag("Logo")
    record Logo(@JsonProperty("file") String file, @JsonProperty("width") double width) implements Graphic {
        @Override
        public Optional<String> needs() {
            return Optional.of(file);
        }
    }
}
