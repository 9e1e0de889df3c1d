package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.Frame;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Pixel;
import spindrift.core.frame.RenderSettings;
import spindrift.engine.gl.GlContext;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.store.StoreJobRunner;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameState;
import spindrift.world.state.WorldState;

/** The results of commands list each frame that had a NaN pixel, even when an earlier run rendered it. */
class NonFiniteResultTest {
    private static final String ROWS = "[{\"script\":\"film\",\"frame\":1,\"x\":7,\"y\":11}]";
    private static final String TEXT = "frame 1 of film at x 7, y 11";

    @TempDir
    Path folder;

    /** Stands in for this machine's device, so that commands reuse its frames. Frame 1 has a NaN pixel. */
    private record Faulty(Device device) implements FrameRenderer {
        Faulty() {
            this(DeviceChoice.AUTO.pick(GlContext.requireDevices()));
        }

        @Override
        public PendingFrame submit(FrameState state, RenderSettings settings) {
            byte[] rgb = StandIn.paint((WorldState) state, settings.size()).rgb();
            return () ->
                    new Frame(settings.size(), rgb, StandIn.frameOf((WorldState) state) == 1 ? new Pixel(7, 11) : null);
        }

        @Override
        public void close() {}
    }

    private static void assertListed(List<Object> command) {
        assertThat(Spindrift.run(command.toArray()).expect(0).out()).contains(TEXT);
        Object[] asJson = Stream.concat(command.stream(), Stream.of("--json")).toArray();
        assertThat(Spindrift.run(asJson).expect(0).json().path("nonFinite")).hasToString(ROWS);
    }

    @Test
    void renderAndStillListAReusedFrame() {
        RenderJob job = Jobs.of(folder, Jobs.shot("a", 3), "f.#.png");
        new LocalJob(job, new LocalOptions(folder.resolve("cache"), Long.MAX_VALUE, false, 1), Reporter.SILENT)
                .run(TaskRunner.of(new Faulty()));
        Path script = folder.resolve("film.groovy");

        assertListed(List.of("render", script, "--quality", "draft", "-o", folder.resolve("f.#.png")));
        assertListed(List.of("still", script, "--quality", "draft", "--frame", 1, "-o", folder.resolve("f.1.png")));
    }

    @Test
    void theFarmsResultListsIt() {
        RenderJob job = Jobs.of(folder, Jobs.shot("a", 3), "f.#.png");
        Store store = Store.forWriting(folder.resolve("store"));
        JobFolder saved = store.job(JobId.of(store, job, ""));
        saved.save(job);
        StoreJobRunner steps = new StoreJobRunner(saved, 3);
        UUID run = UUID.randomUUID();
        FrameRenderer renderer = new Faulty();
        steps.render(run, 0, false, renderer, "node", frame -> {});
        steps.finish(run, renderer.device().kind(), () -> {});

        assertListed(List.of("farm", "fetch", saved.id().text(), "--store", store.root()));
    }

    @Test
    void onlyAnOptionalKeyMayBeMissingFromARecord() {
        String row = "{\"frame\":1,\"shot\":\"a\",\"time\":0,\"fingerprint\":\"f\",\"hash\":\"h\"}";

        assertThat(JobJson.parse(row, Manifest.Row.class).orElseThrow().nonFinite())
                .isEmpty();
        assertThat(JobJson.parse(row.replace("\"frame\":1,", ""), Manifest.Row.class))
                .isEmpty();
        assertThat(JobJson.parse(row.replace("\"shot\":\"a\",", ""), Manifest.Row.class))
                .isEmpty();
    }
}
