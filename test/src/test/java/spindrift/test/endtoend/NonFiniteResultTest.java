package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Pixel;
import spindrift.farm.job.RenderJob;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.Store;
import spindrift.farm.testing.PatternJobs;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.source.FrameRenderer;

/** Tests that commands list each frame that had a NaN pixel, even when an earlier run rendered it. */
class NonFiniteResultTest {
    private static final String ROWS = "[{\"script\":\"film\",\"frame\":1,\"x\":7,\"y\":11}]";
    private static final String TEXT = "frame 1 of film at x 7, y 11";

    @TempDir
    Path folder;

    /** Returns a renderer whose second frame has a NaN pixel. Commands reuse its frames if it has their device. */
    private static FrameRenderer faulty(Device device) {
        AtomicInteger drawn = new AtomicInteger();
        return new PatternRenderer(device, (state, settings) -> {
            Pixel nan = drawn.getAndIncrement() == 1 ? new Pixel(7, 11) : null;
            return () -> new Frame(
                    settings.size(), PatternRenderer.paint(state, settings).rgb(), nan);
        });
    }

    private static void assertListed(List<Object> command) {
        assertThat(Spindrift.run(command.toArray()).expect(0).out()).contains(TEXT);
        Object[] asJson = Stream.concat(command.stream(), Stream.of("--json")).toArray();
        assertThat(Spindrift.run(asJson).expect(0).json().path("nonFinite")).hasToString(ROWS);
    }

    @Test
    @Tag("gl")
    void renderAndStillListAReusedFrame() {
        RenderJob job = Jobs.of(folder, Jobs.shot("a", 3), "f.#.png");
        PatternJobs.render(
                folder, job, faulty(DeviceChoice.AUTO.pick(job.source().type().devices())));
        Path script = folder.resolve("film.groovy");

        assertListed(List.of("render", script, "--quality", "draft", "-o", folder.resolve("f.#.png")));
        assertListed(List.of("still", script, "--quality", "draft", "--frame", 1, "-o", folder.resolve("f.1.png")));
    }

    @Test
    void theFarmsResultListsIt() {
        RenderJob job = PatternJobs.of(folder, PatternFilm.of("a", 3), "f.#.png");
        Store store = Store.forWriting(folder.resolve("store"));
        JobFolder saved = PatternJobs.finishInStore(store, job, faulty(PatternRenderer.DEVICE));

        assertListed(List.of("farm", "fetch", saved.id().text(), "--store", store.root()));
    }
}
