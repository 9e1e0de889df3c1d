package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.build.Build;
import spindrift.core.device.Device;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.file.PartialFile;
import spindrift.farm.artifact.ArtifactKeys;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.JobEstimate;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;

/** What a second run of a job keeps, and what it does again. */
class ResumeTest {
    private static final String TWO = Jobs.shot("a", 4) + Jobs.shot("b", 6);

    @TempDir
    Path folder;

    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final Reporter reporter = new Reporter() {
        @Override
        public void note(String line) {
            notes.add(line);
        }

        @Override
        public Runnable begin(String verb, long frames) {
            return () -> {};
        }
    };

    private LocalOptions options() {
        return LocalOptions.of(folder.resolve("cache"));
    }

    private LocalJob.Outcome run(RenderJob job, LocalOptions options, StandIn renderer) {
        LocalJob.Outcome outcome = new LocalJob(job, options, reporter).run(TaskRunner.of(renderer));
        assertThat(outcome.rendered()).isEqualTo(renderer.drawn.size());
        assertThat(outcome.rendered() + outcome.reused())
                .isEqualTo(job.selection().count());
        return outcome;
    }

    /** Gives how many frames were rendered. */
    private long run(RenderJob job) {
        return run(job, options(), new StandIn()).rendered();
    }

    private long runPictures(String shots, String output) {
        RenderJob job = Jobs.of(folder, shots, output);
        long rendered = run(job);
        Jobs.assertPictures(job);
        return rendered;
    }

    private static void flipByte(Path file, int place) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[place] ^= 1;
        Files.write(file, bytes);
    }

    @Test
    void onlyFramesThatAreTruncatedEmptyDeletedOrAlteredAreRenderedAgain() throws IOException {
        RenderJob job = Jobs.of(folder, Jobs.shot("a", 10), "#.png");
        assertThat(run(job)).isEqualTo(10);
        assertThat(run(job)).isZero();
        byte[] whole = Files.readAllBytes(folder.resolve("2.png"));
        Files.write(folder.resolve("2.png"), Arrays.copyOf(whole, whole.length - 1));
        Files.write(folder.resolve("4.png"), new byte[0]);
        Files.delete(folder.resolve("6.png"));
        flipByte(folder.resolve("8.png"), 100);

        StandIn renderer = new StandIn();
        run(job, options(), renderer);

        assertThat(renderer.drawn).map(StandIn::frameOf).containsExactly(2L, 4L, 6L, 8L);
        Jobs.assertPictures(job);
        assertThat(folder.resolve("2.png")).hasBinaryContent(whole);
    }

    @Test
    void aNewSeedDeviceOrQualityMixesInNoOldFrame() {
        runPictures(TWO, "#.png");
        assertThat(runPictures("film { size 64, 36; seed 2 }\n" + TWO, "#.png")).isEqualTo(10);

        RenderJob job = Jobs.of(folder, "film { size 64, 36; seed 2 }\n" + TWO, "#.png");
        assertThat(run(job, options(), new StandIn("another", state -> {})).rendered())
                .isEqualTo(10);
        RenderSettings finer = RenderSettings.of(job.settings().size(), Quality.FINAL);
        assertThat(run(new RenderJob(job.script(), job.selection(), finer, job.outputs())))
                .isEqualTo(10);
    }

    @Test
    void movingOneCameraKeyRendersOnlyTheFramesThatItMoves() {
        String script = """
                shot('a') { duration 20.frames; camera {
                    key 0.frames, at: [0, 9, 0], yaw: 0; key 5.frames, at: [0, 9, 0], yaw: 0
                    key 10.frames, at: [0, 9, 0], yaw: 0; key 19.frames, at: [0, %d, 0], yaw: 0 } }
                """;
        runPictures(script.formatted(12), "#.png");
        assertThat(runPictures(script.formatted(15), "#.png")).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"f/##.png", "f/{shot}/##.png", "f/{shot}-%02d.png"})
    void framesWhoseNumbersOrNamesChangeAreMovedAndNotRendered(String output) {
        runPictures(TWO, output);
        assertThat(runPictures(Jobs.shot("a", 6) + Jobs.shot("b", 6), output)).isEqualTo(2);
        assertThat(runPictures(Jobs.shot("b", 6) + Jobs.shot("a", 6), output)).isZero();
        assertThat(runPictures(Jobs.shot("b renamed", 6) + Jobs.shot("a", 5), output))
                .isZero();

        assertThat(notes).anyMatch(note -> note.contains("not part of this film"));
        assertThat(Fixtures.filesIn(folder.resolve("f")))
                .allMatch(name -> name.endsWith(".png") || name.endsWith(".sequence"));
    }

    @Test
    void forceDoesEverythingAgain() {
        RenderJob job = Jobs.of(folder, TWO, "#.png", "film.mp4");
        run(job);
        assertThat(run(job, new LocalOptions(folder.resolve("cache"), Long.MAX_VALUE, true, 10), new StandIn())
                        .rendered())
                .isEqualTo(10);
    }

    @Test
    void aDryRunNamesTheFramesAndWritesNothing() {
        RenderJob first = Jobs.of(folder, TWO, "#.png");
        Device device = new StandIn().device();
        assertThat(JobEstimate.of(first, device, options(), frame -> false, reporter)
                        .measured())
                .isFalse();
        assertThat(Fixtures.filesIn(folder)).containsExactly("film.groovy");
        run(first);
        RenderJob edited = Jobs.of(folder, Jobs.shot("a", 7) + Jobs.shot("b", 6), "#.png");
        List<String> files = Fixtures.filesIn(folder);

        JobEstimate outlook = JobEstimate.of(edited, device, options(), frame -> false, reporter);

        assertThat(outlook.frames().orElseThrow()).hasToString("4-6");
        assertThat(outlook.reused()).isEqualTo(10);
        assertThat(outlook.measured()).isTrue();
        assertThat(outlook.bytes()).isBetween(3L * 64 * 36 / 2, 3L * 64 * 36 * 3);
        assertThat(Fixtures.filesIn(folder)).isEqualTo(files);
        assertThat(run(edited)).isEqualTo(3);
    }

    private void assertVideo(RenderJob job, String name) {
        List<Frame> decoded = Fixtures.decode(folder.resolve(name));
        assertThat(decoded).hasSize((int) job.selection().count());
        for (int frame = 0; frame < decoded.size(); frame++) {
            assertThat(Fixtures.meanDifference(decoded.get(frame), Jobs.expected(job, frame)))
                    .as("frame %d", frame)
                    .isLessThan(2.5);
        }
    }

    @Test
    void aVideoThatStopsLosesOnlyItsLastSegmentAndKeepsTheOlderFile() throws IOException {
        RenderJob job = Jobs.of(folder, Jobs.shot("a", 100), "film.mp4").withoutAudio();
        Path older = Files.writeString(folder.resolve("film.mp4"), "older");
        StandIn dying = new StandIn("stand-in", state -> {
            if (StandIn.frameOf(state) == 75) {
                throw new MachineException("The device was lost.");
            }
        });
        assertThatThrownBy(() -> run(job, options(), dying)).hasMessage("The device was lost.");
        assertThat(older).hasContent("older");

        assertThat(run(job)).isEqualTo(40);

        assertVideo(job, "film.mp4");
        assertThat(Fixtures.filesIn(folder)).noneMatch(name -> name.endsWith(".png") || name.endsWith(".partial"));
    }

    @Test
    void afterAnEditOnlyTheSegmentsThatChangedAreRendered() throws IOException {
        run(Jobs.of(folder, Jobs.shot("a", 35) + Jobs.shot("b", 40), "film.mp4"));
        RenderJob longer = Jobs.of(folder, Jobs.shot("a", 38) + Jobs.shot("b", 40), "film.mp4");
        assertThat(run(longer)).isEqualTo(8);
        assertVideo(longer, "film.mp4");
        byte[] joined = Files.readAllBytes(folder.resolve("film.mp4"));

        flipByte(folder.resolve("film.mp4"), 2000);
        assertThat(run(longer)).isZero();
        assertThat(folder.resolve("film.mp4")).hasBinaryContent(joined);

        Files.delete(folder.resolve("film.mp4"));
        ArtifactKeys keys = ArtifactKeys.on(new StandIn().device().kind(), longer);
        flipByte(
                folder.resolve("cache/segments/"
                        + keys.segment(
                                new FrameChunk(68, 77), longer.encodings().get(0)) + ".mp4"),
                900);
        assertThat(run(longer)).isEqualTo(10);
        assertThat(folder.resolve("film.mp4")).hasBinaryContent(joined);
    }

    @Test
    void aVideoIsMadeFromPicturesThatAreCurrent() {
        runPictures(TWO, "#.png");
        RenderJob both = Jobs.of(folder, TWO, "#.png", "film.mp4", "again/#.png");
        assertThat(run(both)).isZero();
        assertVideo(both, "film.mp4");
        assertThat(folder.resolve("again/9.png")).hasSameBinaryContentAs(folder.resolve("9.png"));
    }

    @Test
    void theCacheIsCappedAndAFinishedVideoNeedsNoneOfIt() {
        RenderJob job = Jobs.of(folder, TWO, "film.mp4");
        LocalJob.Outcome first = run(job, new LocalOptions(folder.resolve("cache"), 1, false, 10), new StandIn());
        assertThat(folder.resolve("cache/segments")).isEmptyDirectory();

        LocalJob.Outcome second = run(job, options(), new StandIn());

        assertThat(second.rendered()).isZero();
        assertThat(second.manifest()).isEqualTo(first.manifest());
    }

    @Test
    void aCacheThatCannotBeWrittenOnlyCostsTheResume() throws IOException {
        Files.createFile(folder.resolve("cache"));
        RenderJob job = Jobs.of(folder, TWO, "film.mp4");
        run(job);
        assertVideo(job, "film.mp4");
        assertThat(notes).anyMatch(note -> note.contains("cannot be resumed"));
    }

    @Test
    void theManifestHasEachFramesHashAndTheTimeThatItTookInWhicheverRun() throws Exception {
        RenderJob job = Jobs.of(folder, "def unused = param('wind', 3)\n" + TWO, "f/s.#.png");
        run(
                Jobs.only(job, "0-4"),
                options(),
                new StandIn("stand-in", state -> Interrupts.sleep(Duration.ofMillis(30))));

        Manifest manifest = run(job, options(), new StandIn()).manifest();

        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        assertThat(manifest.scriptHash())
                .isEqualTo(HexFormat.of().formatHex(sha.digest(Files.readAllBytes(folder.resolve("film.groovy")))));
        assertThat(manifest.parameters()).containsExactly(Map.entry("wind", "3"));
        assertThat(manifest.build()).isEqualTo(Build.hash());
        assertThat(manifest.device()).startsWith("stand-in");
        assertThat(manifest.frames())
                .hasSize(10)
                .allSatisfy(row -> assertThat(row.hash())
                        .isEqualTo(HexFormat.of()
                                .formatHex(sha.digest(
                                        Jobs.expected(job, row.frame()).rgb()))));
        assertThat(manifest.frames().get(4).seconds().orElseThrow()).isGreaterThanOrEqualTo(0.03);
        assertThat(Manifest.fileFor(job)).isEqualTo(folder.resolve("f/s.manifest.json"));
        assertThat(Manifest.fileFor(Jobs.only(job, "0-4"))).isEqualTo(folder.resolve("f/s.0-4.manifest.json"));
    }

    @Test
    void aSecondRenderOfTheSameFilesWaitsAndOneOfOtherFramesDoesNot() {
        RenderJob first = Jobs.of(folder, TWO, "#.png");
        RenderJob second = Jobs.of(folder, "film { size 64, 36; seed 2 }\n" + TWO, "#.png");
        CountDownLatch begun = new CountDownLatch(1);
        CompletableFuture<Long> later = CompletableFuture.supplyAsync(() -> {
            Jobs.await("the first has begun", () -> begun.getCount() == 0);
            return run(Jobs.only(first, "5-9")) + run(second);
        });

        run(Jobs.only(first, "0-4"), options(), new StandIn("stand-in", state -> {
            begun.countDown();
            Jobs.await("the second waits", () -> notes.stream().anyMatch(note -> note.startsWith("Waiting")));
        }));

        assertThat(later.join()).isEqualTo(15);
        Jobs.assertPictures(second);
    }

    @Test
    void aRenderFromElsewhereThatOverwritesAFrameIsNoticed() throws IOException {
        runPictures("film { size 64, 36; seed 2 }\n" + TWO, "other/#.png");
        RenderJob job = Jobs.of(folder, TWO, "#.png");
        run(Jobs.only(job, "0"));
        assertThatThrownBy(() -> run(
                        job,
                        options(),
                        new StandIn(
                                "stand-in",
                                state -> PartialFile.copy(folder.resolve("other/0.png"), folder.resolve("0.png")))))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("0.png was replaced");
    }

    @Test
    void frames1To72InChunksOf10EndWith71To72() {
        RenderJob job = Jobs.only(Jobs.of(folder, Jobs.shot("a", 80), "#.png"), "1-72");
        assertThat(FrameChunk.split(job, 10))
                .map(FrameChunk::toString)
                .containsExactly("1-10", "11-20", "21-30", "31-40", "41-50", "51-60", "61-70", "71-72");
    }

    @Test
    void chunksOfVideoAreWholeSegmentsCountedFromEachShotsStart() {
        RenderJob job = Jobs.only(Jobs.of(folder, Jobs.shot("a", 34) + Jobs.shot("b", 70), "film.mp4"), "1-103");
        assertThat(FrameChunk.split(job, 1))
                .map(FrameChunk::toString)
                .containsExactly("1-29", "30-33", "34-63", "64-93", "94-103");
        assertThat(FrameChunk.split(job, 30))
                .map(FrameChunk::toString)
                .containsExactly("1-33", "34-63", "64-93", "94-103");
    }
}
