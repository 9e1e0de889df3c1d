package spindrift.world.title;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.text.BundledFont;

/** A reference to a title's font. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Typeface.Bundled.class, name = "bundled"),
        @JsonSubTypes.Type(value = Typeface.Given.class, name = "given")
    })
public sealed interface Typeface {
    /** A font that ships with the program. */
    @HashTag("Bundled")
    record Bundled(@JsonProperty("font") BundledFont font) implements Typeface {}

    /** A user's font file, named by its digest so that the film stores it once however many titles use it. */
    @HashTag("Given")
    record Given(@JsonProperty("file") String file) implements Typeface {}
}
