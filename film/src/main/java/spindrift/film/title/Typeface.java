package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import spindrift.core.digest.HashTag;
import spindrift.core.text.BundledFont;

/** A reference to a title's font. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Typeface.Bundled.class, name = "bundled"),
    @JsonSubTypes.Type(value = Typeface.UserFont.class, name = "given")
})
public sealed interface Typeface {
    /** A font that ships with the program. */
    @HashTag("Bundled")
    record Bundled(@JsonProperty("font") BundledFont font) implements Typeface {}

    /** A user's font file, named by its digest so that the film stores it once however many titles use it. */
    @HashTag("Given")
    record UserFont(@JsonProperty("file") String file) implements Typeface {}
}
