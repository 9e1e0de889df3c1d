package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An input or a call, which the game gets before it runs a tick.
 *
 * @param name a key's code, an input action, a mouse button, or the code of a call
 * @param x the pointer's place, as a fraction of the frame from its left
 */
public record GameEvent(
        @JsonProperty("tick") long tick,
        @JsonProperty("type") EventType type,
        @JsonProperty("name") String name,
        @JsonProperty("x") double x,
        @JsonProperty("y") double y) {
    /** What happens. */
    public enum EventType {
        @JsonProperty("press")
        PRESS,
        @JsonProperty("release")
        RELEASE,
        @JsonProperty("pointer")
        POINTER,
        @JsonProperty("call")
        CALL
    }

    /** The names of the keys and buttons that every engine's adapter knows: KeyboardEvent.code, and the mouse's. */
    public static final List<String> KEY_CODES = Stream.of(
                    "ABCDEFGHIJKLMNOPQRSTUVWXYZ".chars().mapToObj(letter -> "Key" + (char) letter),
                    IntStream.range(0, 10).boxed().flatMap(digit -> Stream.of("Digit" + digit, "Numpad" + digit)),
                    IntStream.rangeClosed(1, 12).mapToObj(number -> "F" + number),
                    Stream.of(
                            ("ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter NumpadEnter Escape Tab Backspace Delete"
                                            + " ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight PageUp PageDown Home End"
                                            + " Semicolon Equal Comma Minus Period Slash Backquote BracketLeft BracketRight Backslash"
                                            + " Quote MouseLeft MouseMiddle MouseRight")
                                    .split(" ", -1)))
            .flatMap(codes -> codes)
            .toList();

    public static GameEvent of(long tick, EventType type, String name) {
        return new GameEvent(tick, type, name, 0, 0);
    }

    public static GameEvent pointer(long tick, double x, double y) {
        return new GameEvent(tick, EventType.POINTER, "", x, y);
    }

    public GameEvent at(long otherTick) {
        return new GameEvent(otherTick, type, name, x, y);
    }
}
