package spindrift.games.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import java.util.Optional;

/** Writes and reads the protocol's JSON. */
public final class ProtocolJson {
    public static final int VERSION = 1;

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
            .withConfigOverride(
                    List.class, lists -> lists.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    private ProtocolJson() {}

    /** Returns a message as one line, with its line feed. */
    public static String line(Record message) {
        return MAPPER.valueToTree(message) + "\n";
    }

    static ReplyHead read(byte[] json) throws IOException {
        try {
            return Optional.ofNullable(MAPPER.readValue(json, ReplyHead.class))
                    .orElseThrow(() -> new ProtocolException("its JSON is null"));
        } catch (JsonProcessingException e) {
            throw new ProtocolException("its JSON is wrong: " + e.getOriginalMessage());
        }
    }
}
