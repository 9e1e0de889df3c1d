package spindrift.studio.preview;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameState;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.studio.lint.Lint;
import spindrift.world.source.WorldSource;
import spindrift.world.state.WorldState;

/** A preview of a script in a folder, with a fake renderer that fills drafts red and full-quality frames green. */
final class PreviewFixture implements AutoCloseable {
    static final FrameSize FULL_SIZE = new FrameSize(640, 360);

    /** One call to the fake renderer. */
    record RenderCall(WorldState state, RenderSettings settings) {
        CameraPose camera() {
            return state.samples().get(0).camera();
        }
    }

    final List<RenderCall> renders = new CopyOnWriteArrayList<>();
    final Path script;
    final PreviewServer preview;

    /** Receives each render's checkpoint before the render, and may wait or throw. */
    volatile Consumer<Runnable> before = checkpoint -> {};

    /** A test that takes this permit blocks each load of the script. */
    final Semaphore loads = new Semaphore(1);

    /** The least time that a full-quality frame takes. */
    volatile long fullFrameMs;

    private final UnaryOperator<FrameSize> fullSize;
    private final Thread renderThread;

    PreviewFixture(Path folder, String text) throws IOException {
        this(folder, text, film -> FULL_SIZE, 0);
    }

    /** {@code trueSize} gives a full-quality frame's size from the film's. */
    PreviewFixture(Path folder, String text, UnaryOperator<FrameSize> fullSize, int port) throws IOException {
        this.fullSize = fullSize;
        script = Files.writeString(folder.resolve("film.groovy"), text);
        preview = new PreviewServer(script, this::read, Lint.cookingIn(folder, TaskListener.NONE), port, line -> {});
        renderThread = new Thread(() -> preview.renderLoop(this::paint));
        renderThread.start();
    }

    private PreviewFilm read(Consumer<Path> reading) {
        loads.acquireUninterruptibly();
        loads.release();
        WorldSource source = new WorldSource(ScriptLoader.load(script, Overrides.NONE, reading));
        return new PreviewFilm(
                source,
                source.timeline().shots(),
                RenderSettings.of(fullSize.apply(source.film().size()), Quality.STANDARD),
                true);
    }

    private Frame paint(FrameSource source, FrameState drawn, RenderSettings settings, Runnable checkpoint) {
        WorldState state = (WorldState) drawn;
        before.accept(checkpoint);
        if (settings.quality() != Quality.DRAFT) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(fullFrameMs));
            checkpoint.run();
        }
        byte[] rgb = new byte[settings.size().pixels() * Frame.CHANNELS];
        for (int i = settings.quality() == Quality.DRAFT ? 0 : 1; i < rgb.length; i += Frame.CHANNELS) {
            rgb[i] = (byte) 255;
        }
        renders.add(new RenderCall(state, settings));
        return new Frame(settings.size(), rgb);
    }

    RenderCall last() {
        return renders.get(renders.size() - 1);
    }

    /** Saves as an editor does: under another name, and then by renaming. */
    void save(Path file, String text) throws IOException {
        Files.move(Files.writeString(file.resolveSibling("saving~"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws InterruptedException {
        renderThread.interrupt();
        renderThread.join();
        preview.close();
    }
}
