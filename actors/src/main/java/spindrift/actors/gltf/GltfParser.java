package spindrift.actors.gltf;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.core.file.TextFile;

/** Parses the bytes of a {@code .gltf} or {@code .glb} file. */
final class GltfParser {
    static final int GLB_MAGIC = 0x46546C67;
    static final int JSON_CHUNK = 0x4E4F534A;
    static final int BINARY_CHUNK = 0x004E4942;

    private static final int GLB_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int MAX_MILLION_TOKENS = 20;
    private static final String ADVICE = " Export it again as .glb or .gltf.";
    private static final String OTHER_VERSION = "is not glTF 2.0. Export it as that.";

    private static final JsonSetter.Value EMPTY_IF_ABSENT = JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL);

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            // An embedded buffer is one long string.
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxTokenCount(MAX_MILLION_TOKENS * 1_000_000L)
                            .build())
                    // Python's exporters write NaN and Infinity, mostly as bounds, which are not read.
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .build())
            .addModule(new Jdk8Module())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.ACCEPT_EMPTY_ARRAY_AS_NULL_OBJECT)
            .withConfigOverride(List.class, type -> type.setSetterInfo(EMPTY_IF_ABSENT))
            .withConfigOverride(Map.class, type -> type.setSetterInfo(EMPTY_IF_ABSENT))
            .build();

    /** A file's JSON, and the binary chunk of a {@code .glb} file that has one. */
    record Parsed(GltfJson json, Optional<ByteBuffer> binary) {}

    private record VersionedJson(Optional<VersionJson> asset) {}

    private record VersionJson(Optional<String> version) {}

    private GltfParser() {}

    static Parsed parse(ByteBuffer bytes) {
        ByteBuffer file = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        if (file.limit() < GLB_HEADER_BYTES || file.getInt(0) != GLB_MAGIC) {
            return new Parsed(parseJson(file), Optional.empty());
        }
        if (file.getInt(Integer.BYTES) != 2) {
            throw new GltfException(OTHER_VERSION);
        }
        long length = Integer.toUnsignedLong(file.getInt(2 * Integer.BYTES));
        if (length > file.limit()) {
            throw new GltfException("is cut short: it has " + file.limit() + " of its " + length + " bytes." + ADVICE);
        }
        ByteBuffer json = chunk(file, JSON_CHUNK).orElseThrow(() -> GltfException.damaged("it has no JSON chunk"));
        return new Parsed(parseJson(json), chunk(file, BINARY_CHUNK));
    }

    /** Finds the first chunk of a type. */
    private static Optional<ByteBuffer> chunk(ByteBuffer file, int type) {
        int start = GLB_HEADER_BYTES;
        while (file.limit() - start >= CHUNK_HEADER_BYTES) {
            long length = Integer.toUnsignedLong(file.getInt(start));
            int content = start + CHUNK_HEADER_BYTES;
            boolean wanted = file.getInt(start + Integer.BYTES) == type;
            if (length > file.limit() - content) {
                if (wanted) {
                    throw GltfException.damaged("a chunk of " + length + " bytes runs past the end of the file");
                }
                break;
            }
            if (wanted) {
                return Optional.of(file.slice(content, (int) length));
            }
            start = content + (int) length;
        }
        return Optional.empty();
    }

    /** Parses the JSON. The version is read alone first, since the rest of a glTF 1.0 file has another shape. */
    private static GltfJson parseJson(ByteBuffer json) {
        Optional<String> version = read(json, VersionedJson.class).asset().flatMap(VersionJson::version);
        if (version.filter(text -> text.matches("2(\\..*)?")).isEmpty()) {
            throw new GltfException(OTHER_VERSION);
        }
        return read(json, GltfJson.class);
    }

    private static <T> T read(ByteBuffer json, Class<T> type) {
        try {
            T value = MAPPER.readValue(
                    TextFile.decoded(new ByteArrayInputStream(json.array(), json.arrayOffset(), json.limit())), type);
            return Optional.ofNullable(value).orElseThrow(() -> new GltfException(OTHER_VERSION));
        } catch (IOException e) {
            throw explain(e);
        }
    }

    private static GltfException explain(IOException error) {
        Throwable cause = error instanceof JsonMappingException && error.getCause() != null ? error.getCause() : error;
        if (cause instanceof StreamConstraintsException) {
            return new GltfException(
                    "has JSON of over " + MAX_MILLION_TOKENS
                            + " million items, or with extreme nesting or numbers. Export less of the scene.",
                    error);
        }
        if (cause instanceof JsonParseException syntax) {
            JsonLocation place = syntax.getLocation();
            return new GltfException(
                    "is not a whole glTF 2.0 file: it is not valid JSON at line " + place.getLineNr() + ", column "
                            + place.getColumnNr() + "." + ADVICE,
                    error);
        }
        if (error instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            String pointer = mapping.getPath().stream()
                    .map(step -> "/" + (step.getFieldName() == null ? step.getIndex() : step.getFieldName()))
                    .collect(Collectors.joining());
            return new GltfException("is damaged: " + pointer + " is missing or has the wrong type." + ADVICE, error);
        }
        return new GltfException("is not a whole glTF 2.0 file." + ADVICE, error);
    }
}
