package spindrift.film.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import spindrift.core.digest.Digest;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;
import spindrift.core.file.TextFile;
import spindrift.film.Scene;

/** A scene that has been carried over from another's end, with the seed of its world. It is saved as JSON. */
public record SavedVoyage(long seed, Scene scene) {
    /** Rises when a key changes its name or meaning, which includes the keys of a scene in {@link FilmJson}. */
    public static final int FORMAT_VERSION = 1;

    private static final String FORMAT = "spindrift-voyage";
    private static final long MAX_BYTES = 1L << 30;
    private static final String CURE = " Save it again with 'spindrift voyage SCRIPT --save FILE'.";

    /**
     * The whole file, apart from the list of its assets.
     *
     * @param hash the hash of the seed and the scene. It does not depend on the layout of the text
     */
    private record VoyageDocument(
            @JsonProperty("format") String format,
            @JsonProperty("formatVersion") int formatVersion,
            @JsonProperty("hash") String hash,
            @JsonProperty("seed") long seed,
            @JsonProperty("scene") Scene scene) {}

    /** Replaces a file atomically. */
    public void write(Path file) {
        AssetReferences references = new AssetReferences();
        PartialFile.write(file, stream -> {
            String text = FilmJson.MAPPER
                    .writer()
                    .withAttribute(AssetReferences.class, references)
                    .writeValueAsString(new VoyageDocument(FORMAT, FORMAT_VERSION, Digest.of(this), seed, scene));
            ObjectNode document = (ObjectNode) FilmJson.MAPPER.readTree(text);
            ArrayNode assets = document.putArray(FilmJson.ASSETS);
            references.assets().forEach(asset -> assets.add(asset.bytes()));
            stream.write((document.toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8));
        });
    }

    /** Returns whether a file says that it is a saved voyage, in any version, even if it is damaged further on. */
    public static boolean isSave(Path file) {
        try (JsonParser json = FilmJson.MAPPER.createParser(TextFile.open(file))) {
            JsonParser format = new FilteringParserDelegate(
                    json, new JsonPointerBasedFilter("/format"), TokenFilter.Inclusion.ONLY_INCLUDE_ALL, false);
            return format.nextToken() != null && FORMAT.equals(format.getText());
        } catch (IOException e) {
            return false;
        }
    }

    /** Reads a file, or throws {@link BadInputException} with what is wrong with it. */
    public static SavedVoyage read(Path file) {
        String text = FileFaults.read(file, () -> TextFile.read(file, MAX_BYTES))
                .orElseThrow(() -> new BadInputException(file + " is over 1 GiB, so it is not a saved voyage."));
        ObjectNode tree = treeOf(file, text);
        AssetReferences references = new AssetReferences();
        try {
            tree.path(FilmJson.ASSETS).forEach(asset -> references.addBase64(asset.asText()));
            VoyageDocument document = FilmJson.MAPPER
                    .reader()
                    .withAttribute(AssetReferences.class, references)
                    .treeToValue(tree.without(FilmJson.ASSETS), VoyageDocument.class);
            SavedVoyage voyage = new SavedVoyage(document.seed, document.scene);
            if (!Digest.of(voyage).equalsIgnoreCase(document.hash)) {
                throw new BadInputException(file + " has been edited since it was saved: its values do not match its"
                        + " hash. To change a ship or the weather, declare it again in the scene that loads the file."
                        + CURE);
            }
            return voyage;
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is damaged" + faultOf(e) + CURE, e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + " is damaged: an asset is not Base64." + CURE, e);
        }
    }

    private static ObjectNode treeOf(Path file, String text) {
        JsonNode tree;
        try {
            tree = FilmJson.MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            boolean cutShort = at != null
                    && at.getCharOffset() >= text.stripTrailing().length()
                    && text.strip().startsWith("{");
            throw new BadInputException(
                    file
                            + (cutShort ? " is cut short" : " is not valid JSON")
                            + (at == null ? "." : ", at line " + at.getLineNr() + ".")
                            + CURE,
                    e);
        }
        if (!FORMAT.equals(tree.path("format").asText())) {
            throw new BadInputException(file
                    + (text.isBlank() ? " is empty." : " is not a saved voyage: its 'format' is not '" + FORMAT + "'.")
                    + CURE);
        }
        JsonNode version = tree.path("formatVersion");
        if (!version.isNumber()) {
            throw new BadInputException(file + " is damaged: its 'formatVersion' is not a number." + CURE);
        }
        if (version.asDouble() != FORMAT_VERSION) {
            throw new BadInputException(file + " has format version " + version + ", and this build reads "
                    + FORMAT_VERSION + ". Use the version of Spindrift that saved it.");
        }
        return (ObjectNode) tree;
    }

    /** Returns the end of a sentence that says which key is wrong, and how. */
    private static String faultOf(JsonProcessingException error) {
        List<JsonMappingException.Reference> path =
                error instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
        String key = path.stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining())
                .replaceFirst("^\\.", " at ");
        Throwable cause = Throwables.getRootCause(error);
        if (cause instanceof BadInputException || cause instanceof IllegalArgumentException) {
            return key + ": " + String.valueOf(cause.getMessage()).replaceFirst("\\.?$", ".");
        }
        if (error instanceof UnrecognizedPropertyException) {
            return key + ": this build has no such key.";
        }
        String detail = String.valueOf(error.getOriginalMessage());
        if (detail.startsWith("Missing creator property")) {
            return key + ": the key is missing.";
        }
        return key
                + (error.getClass() == JsonMappingException.class
                        ? ": " + detail + "."
                        : ": the value is not one that it can have.");
    }
}
