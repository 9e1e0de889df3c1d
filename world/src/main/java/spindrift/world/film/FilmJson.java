package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import spindrift.engine.camera.Aim;
import spindrift.engine.camera.Motion;
import spindrift.engine.error.BadInputException;
import spindrift.world.title.Graphic;
import spindrift.world.title.Typeface;

/** A film's saved form. Every number comes back with the same bits. */
public final class FilmJson {
    public static final int FORMAT_VERSION = 6;

    private record Saved(int formatVersion, Film film) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Motion.Keyed.class, name = "keyed"),
        @JsonSubTypes.Type(value = Motion.Sampled.class, name = "sampled"),
        @JsonSubTypes.Type(value = Motion.Dolly.class, name = "dolly"),
        @JsonSubTypes.Type(value = Motion.Orbit.class, name = "orbit"),
        @JsonSubTypes.Type(value = Motion.Crane.class, name = "crane"),
        @JsonSubTypes.Type(value = Motion.Lifted.class, name = "lifted")
    })
    private interface MotionKinds {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Aim.Angles.class, name = "angles"),
        @JsonSubTypes.Type(value = Aim.LookAt.class, name = "lookAt"),
        @JsonSubTypes.Type(value = Aim.Ahead.class, name = "ahead"),
        @JsonSubTypes.Type(value = Aim.Axes.class, name = "axes")
    })
    private interface AimKinds {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = StagedWildlife.Gulls.class, name = "gulls"),
        @JsonSubTypes.Type(value = StagedWildlife.Leviathan.class, name = "leviathan"),
        @JsonSubTypes.Type(value = StagedWildlife.Fish.class, name = "fish")
    })
    private interface WildlifeKinds {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Graphic.Text.class, name = "text"),
        @JsonSubTypes.Type(value = Graphic.Logo.class, name = "logo")
    })
    private interface GraphicKinds {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Typeface.Bundled.class, name = "bundled"),
        @JsonSubTypes.Type(value = Typeface.Given.class, name = "given")
    })
    private interface TypefaceKinds {}

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    // A model is one long string.
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .addModule(new Jdk8Module())
            .addMixIn(Motion.class, MotionKinds.class)
            .addMixIn(Aim.class, AimKinds.class)
            .addMixIn(StagedWildlife.class, WildlifeKinds.class)
            .addMixIn(Graphic.class, GraphicKinds.class)
            .addMixIn(Typeface.class, TypefaceKinds.class)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private FilmJson() {}

    public static String write(Film film) {
        try {
            return MAPPER.writeValueAsString(new Saved(FORMAT_VERSION, film));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A film is always plain data", e);
        }
    }

    /** Throws {@link BadInputException} if the text is damaged or of another version. */
    public static Film read(String json) {
        try {
            JsonNode saved = MAPPER.readTree(json);
            requireKnownVersion(saved.path("formatVersion"));
            return MAPPER.treeToValue(saved, Saved.class).film();
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    "The saved film is damaged (" + e.getOriginalMessage() + "). Make it again from its script.", e);
        }
    }

    private static void requireKnownVersion(JsonNode version) {
        if (!version.isInt()) {
            throw new BadInputException("This is not a saved film: it has no formatVersion.");
        }
        if (version.intValue() != FORMAT_VERSION) {
            throw new BadInputException("The saved film has format version " + version + ", and this build reads "
                    + FORMAT_VERSION + ". Use the version of Spindrift that saved it.");
        }
    }
}
