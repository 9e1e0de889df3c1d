package spindrift.world.title;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.text.BundledFont;

/** Which font a text is set in. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Typeface.Bundled.class, name = "bundled"),
        @JsonSubTypes.Type(value = Typeface.Given.class, name = "given")
    })
public sealed interface Typeface {
    /** One that comes with the program. */
    @HashTag("Bundled")
    record Bundled(@JsonProperty("font") BundledFont font) implements Typeface {}

    /** A user's file, by its digest, so that the film holds it once however many titles use it. */
    @HashTag("Given")
    record Given(@JsonProperty("file") String file) implements Typeface {}
}
