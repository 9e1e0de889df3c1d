package spindrift.games.take;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;
import spindrift.core.file.TextFile;

/** Reads and writes recorded inputs: JSON Lines, with a header and then one event on each line. */
public final class InputFile {
    private static final int FORMAT_VERSION = 1;
    private static final long MAX_BYTES = 64 << 20;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** The events of a file, whose ticks count at a rate. */
    public record Recording(int tickRate, List<GameEvent> events) {
        /** Returns the events at the same times, for a take at another rate. */
        public List<GameEvent> eventsAt(int otherRate) {
            return events.stream()
                    .map(event -> event.at(Math.round((double) event.tick() * otherRate / tickRate)))
                    .toList();
        }
    }

    private InputFile() {}

    public static void write(Path file, Recording recording) {
        StringBuilder text = new StringBuilder();
        text.append(JSON.createObjectNode().put("formatVersion", FORMAT_VERSION).put("tickRate", recording.tickRate()))
                .append('\n');
        for (GameEvent event : recording.events()) {
            ObjectNode line = JSON.createObjectNode().put("tick", event.tick());
            if (event.type() == GameEvent.EventType.POINTER) {
                line.putArray("pointer").add(event.x()).add(event.y());
            } else {
                line.put(event.type().name().toLowerCase(Locale.ROOT), event.name());
            }
            text.append(line).append('\n');
        }
        PartialFile.write(file, stream -> stream.write(text.toString().getBytes(UTF_8)));
    }

    public static Recording read(Path file) {
        List<String> lines;
        try {
            lines = TextFile.read(file, MAX_BYTES)
                    .orElseThrow(() -> new BadInputException(file + " is over 64 MB, which is too long for inputs."))
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
        int tickRate = 0;
        List<GameEvent> events = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            try {
                if (!line.isBlank() && tickRate == 0) {
                    tickRate = tickRateOf(JSON.readTree(line));
                } else if (!line.isBlank()) {
                    events.add(eventOf(JSON.readTree(line)));
                }
            } catch (JsonProcessingException e) {
                throw new BadInputException("This line is not one JSON object.", file, index + 1, e);
            } catch (BadInputException e) {
                throw new BadInputException(String.valueOf(e.getMessage()), file, index + 1, e);
            }
        }
        if (tickRate == 0) {
            throw new BadInputException(file + " is empty. Make it with 'spindrift record'.");
        }
        return new Recording(tickRate, events);
    }

    private static int tickRateOf(JsonNode header) {
        if (header.path("formatVersion").asInt() > FORMAT_VERSION) {
            throw new BadInputException("These inputs are from a later version of Spindrift. Use that version.");
        }
        if (header.path("formatVersion").asInt() < 1 || !header.path("tickRate").canConvertToExactIntegral()) {
            throw new BadInputException("The first line must be like {\"formatVersion\":1,\"tickRate\":60}.");
        }
        return (int) Take.TICK_RATE.check(header.get("tickRate").asDouble());
    }

    /** Reads one line's event, or throws {@link BadInputException}. */
    public static GameEvent eventOf(JsonNode line) {
        JsonNode tick = line.path("tick");
        JsonNode pointer = line.path("pointer");
        boolean timed =
                line.size() == 2 && tick.canConvertToExactIntegral() && tick.canConvertToInt() && tick.asInt() >= 0;
        if (timed && pointer.size() == 2 && isFinite(pointer.path(0)) && isFinite(pointer.path(1))) {
            return GameEvent.pointer(
                    tick.asInt(), pointer.get(0).asDouble(), pointer.get(1).asDouble());
        }
        for (GameEvent.EventType type : List.of(GameEvent.EventType.PRESS, GameEvent.EventType.RELEASE)) {
            JsonNode name = line.path(type.name().toLowerCase(Locale.ROOT));
            if (timed
                    && name.isTextual()
                    && !name.asText().isEmpty()
                    && name.asText().indexOf(TextFile.UNREADABLE) < 0) {
                return GameEvent.of(tick.asInt(), type, name.asText());
            }
        }
        throw new BadInputException("An input has a whole \"tick\" from 0, and one of \"press\", \"release\" and"
                + " \"pointer\", like {\"tick\":12,\"press\":\"KeyW\"} or {\"tick\":12,\"pointer\":[0.5,0.5]}.");
    }

    private static boolean isFinite(JsonNode number) {
        return number.isNumber() && Double.isFinite(number.asDouble());
    }
}
