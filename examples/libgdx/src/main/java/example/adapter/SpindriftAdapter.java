package example.adapter;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.math.MathUtils;
import example.adapter.Messages.Failure;
import example.adapter.Messages.Greeting;
import example.adapter.Messages.Start;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Connects to Spindrift and runs a game under its control.
 *
 * <p>The whole run takes place in {@link #create}, because libGDX's main loop would put back the real {@code
 * Gdx.graphics} and {@code Gdx.input} at each frame. So tasks given to {@code Gdx.app.postRunnable} do not run.
 */
public final class SpindriftAdapter extends ApplicationAdapter {
    private static final int PROTOCOL_VERSION = 1;
    private static final String PORT_VARIABLE = "SPINDRIFT_PORT";

    private final RequestLoop loop;

    private SpindriftAdapter(RequestLoop loop) {
        this.loop = loop;
    }

    /** Returns whether Spindrift started this process. */
    public static boolean isRequested() {
        return System.getenv(PORT_VARIABLE) != null;
    }

    /** Runs a new game until the host closes the connection. An exception ends the run with an error reply. */
    public static void run(Supplier<FilmableGame> newGame, Lwjgl3ApplicationConfiguration config) throws IOException {
        try (var host = new Connection(Integer.parseInt(System.getenv(PORT_VARIABLE)))) {
            host.send(new Greeting(PROTOCOL_VERSION, System.getenv("SPINDRIFT_TOKEN")));
            try {
                Start start = host.receive(Start.class);
                if (start.ready() != null || start.moveCamera()) {
                    throw new IllegalArgumentException("This adapter does not support 'ready' or 'moveCamera'.");
                }
                MathUtils.random.setSeed(start.seed());
                config.setWindowedMode(start.width(), start.height());
                config.setDecorated(false);
                config.disableAudio(true);
                new Lwjgl3Application(new SpindriftAdapter(new RequestLoop(host, start, newGame.get())), config);
            } catch (RuntimeException e) {
                // The stack trace must be in the log before the host reads the error and kills the process.
                e.printStackTrace(System.err);
                host.send(new Failure(Objects.requireNonNullElse(e.getMessage(), e.toString())));
            }
        }
    }

    @Override
    public void create() {
        try {
            loop.run();
        } catch (EOFException e) {
            Gdx.app.exit();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
