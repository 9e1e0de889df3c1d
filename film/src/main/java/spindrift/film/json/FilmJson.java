package spindrift.film.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.asset.Asset;
import spindrift.core.error.BadInputException;
import spindrift.film.Film;
import spindrift.film.source.FrameSources;

/**
 * Saves and opens films as JSON. Every number keeps its bits, and each asset is stored once, by its hash. Each saved
 * component names its key with {@link JsonProperty}, so Java names can change freely.
 */
public final class FilmJson {
    /** Rises only when a key changes its name or meaning. Each rise needs a step in {@link FilmMigration}. */
    public static final int FORMAT_VERSION = 8;

    /** The key of the list of assets, in Base64, in a film that is saved whole. */
    static final String ASSETS = "assets";

    /** A film's JSON, which names its assets by their hashes, and those assets. */
    public record Split(String json, List<Asset> assets) {}

    private record Saved(
            @JsonProperty("formatVersion") int formatVersion,
            @JsonProperty("film") Film film) {}

    static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    // An asset is one long string.
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .addModule(new Jdk8Module())
            .addModule(AssetReferences.module())
            .addModule(new SimpleModule("defaults").setDeserializerModifier(new DefaultValues()))
            .annotationIntrospector(new AssetReferences.TextAssets())
            .registerSubtypes(FrameSources.all().stream()
                    .flatMap(type -> Stream.concat(
                            Stream.of(new NamedType(type.sceneType())), type.sceneFormat().kinds().stream()))
                    .toArray(NamedType[]::new))
            .disable(MapperFeature.AUTO_DETECT_GETTERS, MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private FilmJson() {}

    /** Saves a film whole, with its assets in the text. */
    public static String write(Film film) {
        Split split = split(film);
        try {
            ObjectNode saved = (ObjectNode) MAPPER.readTree(split.json());
            ArrayNode assets = saved.putArray(ASSETS);
            split.assets().forEach(asset -> assets.add(asset.bytes()));
            return MAPPER.writeValueAsString(saved);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A film is always plain data", e);
        }
    }

    /** Saves a film for a caller that stores the assets elsewhere. */
    public static Split split(Film film) {
        AssetReferences references = new AssetReferences();
        try {
            String json = MAPPER.writer()
                    .withAttribute(AssetReferences.class, references)
                    .writeValueAsString(new Saved(FORMAT_VERSION, film));
            return new Split(json, references.assets());
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A film is always plain data", e);
        }
    }

    /** Opens a film that was saved whole. Throws {@link BadInputException} if it is damaged or of an unknown version. */
    public static Film read(String json) {
        return read(json, List.of());
    }

    /** Opens a film, given those of its assets that the text does not hold. */
    public static Film read(String json, List<Asset> assets) {
        AssetReferences references = new AssetReferences();
        assets.forEach(references::add);
        try {
            JsonNode saved = MAPPER.readTree(json);
            FilmMigration.upgrade(saved, versionOf(saved), references);
            saved.path(ASSETS).forEach(asset -> references.addBase64(asset.asText()));
            return MAPPER.reader()
                    .withAttribute(AssetReferences.class, references)
                    .treeToValue(((ObjectNode) saved).without(ASSETS), Saved.class)
                    .film();
        } catch (JsonProcessingException e) {
            throw damaged(e.getOriginalMessage(), e);
        } catch (IllegalArgumentException e) {
            throw damaged("an asset is not Base64", e);
        }
    }

    private static BadInputException damaged(String how, Exception cause) {
        return new BadInputException("The saved film is damaged (" + how + "). Make it again from its script.", cause);
    }

    private static int versionOf(JsonNode saved) {
        JsonNode version = saved.path("formatVersion");
        if (!version.isInt()) {
            throw new BadInputException("This is not a saved film: it has no formatVersion.");
        }
        if (version.intValue() < FilmMigration.OLDEST_VERSION || version.intValue() > FORMAT_VERSION) {
            throw new BadInputException("The saved film has format version " + version + ", and this build reads "
                    + FilmMigration.OLDEST_VERSION + " to " + FORMAT_VERSION
                    + ". Use the version of Spindrift that saved it.");
        }
        return version.intValue();
    }
}
