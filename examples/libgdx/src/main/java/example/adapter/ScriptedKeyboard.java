package example.adapter;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.Input.Keys;
import example.adapter.Messages.Event;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** The keyboard state that the host's events produce, for a game that polls {@code Gdx.input}. */
final class ScriptedKeyboard {
    private final BitSet pressed = new BitSet();
    private final BitSet justPressed = new BitSet();

    /** Returns a replacement for {@code Gdx.input} that reports this keyboard. */
    Input wrap(Input real) {
        InvocationHandler handler = (proxy, method, args) -> switch (method.getName()) {
            case "isKeyPressed" -> contains(pressed, (int) args[0]);
            case "isKeyJustPressed" -> contains(justPressed, (int) args[0]);
            default -> method.invoke(real, args);
        };
        return (Input) Proxy.newProxyInstance(Input.class.getClassLoader(), new Class<?>[] {Input.class}, handler);
    }

    /** Applies the events of one tick. It ignores the mouse, which a recording may include. */
    void apply(List<Event> events) {
        justPressed.clear();
        for (Event event : events) {
            String name = Objects.requireNonNullElse(event.name(), "");
            if (event.type().equals("pointer") || name.startsWith("Mouse")) {
                continue;
            }
            switch (event.type()) {
                case "press" -> {
                    int key = keyCode(name);
                    pressed.set(key);
                    justPressed.set(key);
                }
                case "release" -> pressed.clear(keyCode(name));
                default ->
                    throw new IllegalArgumentException("This adapter does not support '" + event.type() + "' events.");
            }
        }
    }

    private static boolean contains(BitSet keys, int key) {
        return key == Keys.ANY_KEY ? !keys.isEmpty() : keys.get(key);
    }

    /** Returns the libGDX code for a browser's key code, such as "KeyW", or for a libGDX key name, such as "W". */
    private static int keyCode(String name) {
        int key = Keys.valueOf(name.replaceFirst("^(Key|Digit|Arrow)", "")
                .replaceFirst("^Control", "Ctrl")
                .replaceFirst("^(Shift|Ctrl|Alt)(L|R)(eft|ight)$", "$2-$1"));
        if (key < 0) {
            throw new IllegalArgumentException(
                    "There is no key '" + name + "'. Use a code such as KeyW, ArrowUp or Space.");
        }
        return key;
    }
}
