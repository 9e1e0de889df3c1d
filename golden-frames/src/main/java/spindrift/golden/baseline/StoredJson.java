package spindrift.golden.baseline;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;

/** Reads and writes records as indented JSON files, each with a {@code formatVersion}. */
public final class StoredJson {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(SerializationFeature.INDENT_OUTPUT)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private StoredJson() {}

    public static void write(Path file, Record content) {
        PartialFile.write(file, stream -> {
            stream.write(MAPPER.writeValueAsBytes(content));
            stream.write('\n');
        });
    }

    /** Whether a file's text contains all the given keys. It need not be valid JSON, as after a conflict in Git. */
    static boolean hasKeys(Path file, String... keys) {
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            return Stream.of(keys).allMatch(key -> text.contains('"' + key + '"'));
        } catch (IOException e) {
            return false;
        }
    }

    /** Whether a file is empty or is not JSON. A link is never damaged: its target belongs elsewhere. */
    static boolean isDamaged(Path file) {
        try {
            return !Files.isSymbolicLink(file)
                    && MAPPER.readTree(Files.readAllBytes(file)).isMissingNode();
        } catch (JsonProcessingException e) {
            return !Files.isSymbolicLink(file);
        } catch (IOException e) {
            return false;
        }
    }

    /** Reads a file of the given version. {@code advice} is the advice to show if it is damaged. */
    public static <T extends Record> T read(Path file, Class<T> type, int version, String advice) {
        try {
            JsonNode tree = MAPPER.readTree(Files.readAllBytes(file));
            JsonNode stored = tree.path("formatVersion");
            if (!stored.canConvertToExactIntegral()) {
                throw new BadInputException(file + " is damaged: it has no formatVersion. " + advice);
            }
            if (stored.asLong() != version) {
                throw new BadInputException(file + " has format version " + stored + ", and this build reads " + version
                        + ". Use the version of Spindrift that wrote it.");
            }
            return MAPPER.treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            String problem =
                    line < 1 ? "a value is missing or of the wrong kind." : "it is not JSON at line " + line + ".";
            String detail = e.getCause() instanceof BadInputException refusal ? refusal.getMessage() : problem;
            throw new BadInputException(file + " is damaged: " + detail + " " + advice, e);
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }
}
