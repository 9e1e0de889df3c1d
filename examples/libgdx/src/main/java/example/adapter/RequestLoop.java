package example.adapter;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Version;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.utils.ScreenUtils;
import example.adapter.Messages.Pose;
import example.adapter.Messages.Request;
import example.adapter.Messages.Start;
import example.adapter.Messages.Started;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads the game and answers the host's requests, on the thread that has the OpenGL context. */
final class RequestLoop {
    private final Connection host;
    private final Start start;
    private final FilmableGame game;
    private final StateReader reader;
    private final SpectatorCamera filmCamera;
    private final ScriptedKeyboard keyboard = new ScriptedKeyboard();

    RequestLoop(Connection host, Start start, FilmableGame game) {
        this.host = host;
        this.start = start;
        this.game = game;
        reader = new StateReader(game, start);
        filmCamera = new SpectatorCamera(start.width(), start.height());
    }

    /** Runs until the host closes the connection, which throws {@link java.io.EOFException}. */
    void run() throws IOException {
        Gdx.graphics = FixedStepGraphics.wrap(Gdx.graphics, start);
        Gdx.input = keyboard.wrap(Gdx.input);
        game.create();
        game.resize(start.logicalWidth(), start.logicalHeight());
        host.send(new Started(
                "libGDX " + Version.VERSION,
                Gdx.gl.glGetString(GL20.GL_RENDERER),
                Gdx.gl.glGetString(GL20.GL_VERSION)));
        while (true) {
            Request request = host.receive(Request.class);
            switch (request.type()) {
                case "step" -> {
                    keyboard.apply(Objects.requireNonNullElse(request.events(), List.of()));
                    runGameCode(game::update);
                    drawAndReply(request);
                }
                case "redraw" -> drawAndReply(request);
                case "objects" -> host.send(reader.objects());
                default ->
                    throw new IllegalArgumentException(
                            "This adapter does not support '" + request.type() + "' requests.");
            }
        }
    }

    private void drawAndReply(Request request) throws IOException {
        byte[] pixels = Connection.EMPTY_BLOCK;
        // No picture depends on an earlier one, so "skip" draws nothing, like "none".
        if ("full".equals(request.draw())) {
            draw(request.camera());
            Gdx.gl.glFinish();
        } else if ("show".equals(request.draw())) {
            draw(request.camera());
            pixels = ScreenUtils.getFrameBufferPixels(0, 0, start.width(), start.height(), /* flipY= */ false);
        }
        host.send(reader.state(), pixels);
    }

    private void draw(@Nullable Pose camera) {
        filmCamera.moveTo(camera == null ? reader.cameraPose() : camera, game.camera());
        List<ModelInstance> visible = game.objects().entrySet().stream()
                .filter(entry -> !start.hide().contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        Gdx.gl.glViewport(0, 0, start.width(), start.height());
        runGameCode(() -> game.draw(filmCamera, visible));
    }

    /** Runs the game's own code. An exception from it ends the run, unless the script ignores errors. */
    private void runGameCode(Runnable code) {
        try {
            code.run();
        } catch (RuntimeException e) {
            if (!start.ignoreErrors()) {
                throw new IllegalStateException("The game threw " + e, e);
            }
            Gdx.app.error("Spindrift", "Ignored an exception from the game.", e);
        }
    }
}
