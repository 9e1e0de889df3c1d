package spindrift.world.title;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.math.Rgb;
import spindrift.engine.text.Align;

/** What a card shows. Its size is a share of the picture, so it looks the same at any resolution. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Graphic.Text.class, name = "text"),
        @JsonSubTypes.Type(value = Graphic.Logo.class, name = "logo")
    })
public sealed interface Graphic {
    /** The digest of the user's file that it needs. */
    Optional<String> needs();

    /**
     * One or more lines.
     *
     * @param size the font's, as a share of the picture's shorter side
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
     * A PNG picture.
     *
     * @param file its digest
     * @param width as a share of the picture's
     */
    @HashTag("Logo")
    record Logo(@JsonProperty("file") String file, @JsonProperty("width") double width) implements Graphic {
        @Override
        public Optional<String> needs() {
            return Optional.of(file);
        }
    }
}
