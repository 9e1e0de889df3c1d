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
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.studio.lint.Lint;
import spindrift.world.state.WorldSource;
import spindrift.world.state.WorldState;

/** A preview of a script in a folder, with a stand-in that paints drafts red and true frames green. */
final class PreviewFixture implements AutoCloseable {
    static final FrameSize TRUE_SIZE = new FrameSize(640, 360);

    /** What the stand-in was asked for. */
    record Painted(WorldState state, RenderSettings settings) {
        CameraPose camera() {
            return state.samples().get(0).camera();
        }
    }

    final List<Painted> painted = new CopyOnWriteArrayList<>();
    final Path script;
    final PreviewServer preview;

    /** Is given each picture's checkpoint before it is painted, and may wait or throw. */
    volatile Consumer<Runnable> before = checkpoint -> {};

    /** A test that takes this permit holds up each read of the script. */
    final Semaphore reads = new Semaphore(1);

    /** The least time that a true frame takes. */
    volatile long trueFrameMs;

    private final UnaryOperator<FrameSize> trueSize;
    private final Thread easel;

    PreviewFixture(Path folder, String text) throws IOException {
        this(folder, text, film -> TRUE_SIZE, 0);
    }

    /** {@code trueSize} gives a true frame's size from the film's. */
    PreviewFixture(Path folder, String text, UnaryOperator<FrameSize> trueSize, int port) throws IOException {
        this.trueSize = trueSize;
        script = Files.writeString(folder.resolve("film.groovy"), text);
        preview = new PreviewServer(script, this::read, Lint.cookingIn(folder, TaskListener.NONE), port, line -> {});
        easel = new Thread(() -> preview.renderLoop(this::paint));
        easel.start();
    }

    private PreviewFilm read(Consumer<Path> reading) {
        reads.acquireUninterruptibly();
        reads.release();
        WorldSource source = new WorldSource(ScriptLoader.load(script, Overrides.NONE, reading));
        return new PreviewFilm(
                source,
                source.timeline().shots(),
                RenderSettings.of(trueSize.apply(source.film().size()), Quality.STANDARD),
                true);
    }

    private Frame paint(WorldState state, RenderSettings settings, Runnable checkpoint) {
        before.accept(checkpoint);
        if (settings.quality() != Quality.DRAFT) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(trueFrameMs));
            checkpoint.run();
        }
        byte[] rgb = new byte[settings.size().pixels() * Frame.CHANNELS];
        for (int i = settings.quality() == Quality.DRAFT ? 0 : 1; i < rgb.length; i += Frame.CHANNELS) {
            rgb[i] = (byte) 255;
        }
        painted.add(new Painted(state, settings));
        return new Frame(settings.size(), rgb);
    }

    Painted last() {
        return painted.get(painted.size() - 1);
    }

    /** As an editor does: under another name, and then by renaming. */
    void save(Path file, String text) throws IOException {
        Files.move(Files.writeString(file.resolveSibling("saving~"), text), file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws InterruptedException {
        easel.interrupt();
        easel.join();
        preview.close();
    }
}
