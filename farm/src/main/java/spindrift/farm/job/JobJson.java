package spindrift.farm.job;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import spindrift.core.asset.Asset;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;

/** Reads and writes the JSON of jobs and their records, in files and between processes. */
public final class JobJson {
    /** The format version of all these files. Keys may be added within a version. */
    public static final int FORMAT_VERSION = 1;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    // A film of version 6, with its assets, is one long string.
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .addModule(new Jdk8Module())
            .addMixIn(Asset.class, AssetAsBytes.class)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            // Only an Optional may be missing, so a key that is added within a version must be one.
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    /** Makes Jackson write and read an asset as its bytes, in Base64. */
    private abstract static class AssetAsBytes {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static Asset of(byte[] bytes) {
            return Asset.of(bytes);
        }

        @JsonValue
        abstract byte[] bytes();
    }

    private JobJson() {}

    /** Returns a record's JSON on one line. */
    public static String text(Record data) {
        try {
            return MAPPER.writeValueAsString(data);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("Records are plain data", e);
        }
    }

    /** Parses a record, or returns empty if the text is not one of this type. */
    public static <T extends Record> Optional<T> parse(String text, Class<T> type) {
        try {
            return Optional.ofNullable(MAPPER.readValue(text, type));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    public static void write(Path file, Record data) {
        PartialFile.write(
                file, stream -> MAPPER.writerWithDefaultPrettyPrinter().writeValue(stream, data));
    }

    /** Reads a record, or returns empty if the file is absent. A damaged or later-version file is bad input. */
    public static <T extends Record> Optional<T> read(Path file, Class<T> type) {
        try (InputStream stream = Files.newInputStream(file)) {
            JsonNode tree = MAPPER.readTree(stream);
            int version = tree.path("formatVersion").asInt();
            if (version > FORMAT_VERSION) {
                throw new BadInputException(file + " has format version " + version + ", and this build reads "
                        + FORMAT_VERSION + ". Use the version of Spindrift that wrote it.");
            }
            return Optional.of(MAPPER.treeToValue(version < 1 ? MAPPER.createObjectNode() : tree, type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is damaged. Delete it, and run the command that made it again.", e);
        } catch (IOException e) {
            throw new MachineException(
                    String.valueOf(FileFaults.reading(file, e).getMessage()), e);
        }
    }
}
