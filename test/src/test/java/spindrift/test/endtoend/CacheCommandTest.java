package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.asset.Asset;
import spindrift.core.cache.BakeCache;
import spindrift.core.file.PartialFile;
import spindrift.encoder.file.ChecksumTrailer;
import spindrift.farm.artifact.TimingLog;
import spindrift.farm.prune.CachePruner;
import spindrift.farm.prune.CacheSection;
import spindrift.farm.prune.RunMarker;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.testing.OutputFiles;
import spindrift.farm.testing.PatternJobs;
import spindrift.film.Mastering;
import spindrift.film.pattern.PatternFilm;

class CacheCommandTest {
    @TempDir
    Path folder;

    private Path artifact(String section, char digit, String extension, int daysOld) throws IOException {
        Path file = Files.createDirectories(folder.resolve(section))
                .resolve(String.valueOf(digit).repeat(64) + extension);
        // The checksum trailer brings it to 1000 bytes.
        boolean image = extension.equals(".png");
        try (PartialFile partial = PartialFile.create(file)) {
            partial.fill(stream -> stream.write(new byte[image ? 842 : 846]));
            (image ? ChecksumTrailer.PNG : ChecksumTrailer.MP4)
                    .publish(partial, String.valueOf(digit).repeat(64));
        }
        return aged(file, daysOld);
    }

    private static Path aged(Path file, int days) throws IOException {
        return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }

    @Test
    void itReportsAndPrunesTheLeastRecentlyUsedAndNothingElse() throws IOException {
        Path oldest = artifact("segments", 'a', ".mp4", 9);
        Path old = artifact("segments", 'b', ".mp4", 5);
        Path fresh = artifact("segments", 'c', ".mp4", 1);
        Path users = aged(Files.writeString(folder.resolve("segments/holiday.mp4"), "mine"), 99);

        JsonNode report =
                Spindrift.run("cache", "--cache", folder, "--json").expect(0).json();
        assertThat(report.at("/parts/segments").toString()).isEqualTo("{\"count\":3,\"bytes\":3000}");

        Spindrift.run("cache", "--cache", folder, "--prune", "--max-size", "2.5k")
                .expect(0);
        assertThat(Stream.of(oldest, old, fresh).map(Files::exists)).containsExactly(false, true, true);
        Spindrift.run("cache", "--cache", folder, "--prune", "--older-than", "3d")
                .expect(0);
        assertThat(Stream.of(old, fresh, users).map(Files::exists)).containsExactly(false, true, true);
    }

    @Test
    void aStoreSparesWhatARunningJobMayCountOn() throws IOException {
        Store store = Store.forWriting(folder);
        JobFolder job = store.job(new JobId("0123456789abcdef"));
        Mastering logo = new Mastering(List.of(Asset.of(new byte[] {1, 2, 3})), Optional.empty(), false);
        job.save(PatternJobs.of(folder, PatternFilm.of("a", 1).mastering(logo), "#.png"));
        aged(CachePruner.markerOf(folder, job.id().text()), 2);
        Path before = artifact("pictures", 'a', ".png", 3);
        Path since = artifact("pictures", 'b', ".png", 1);

        assertThat(Spindrift.run("cache", "--store", folder, "--prune", "--max-size", 0)
                        .expect(0)
                        .out())
                .contains("job " + job.id());
        assertThat(Stream.of(before, since).map(Files::exists)).containsExactly(false, true);
        assertThat(job.saved()).isPresent();
        assertThat(store.assetUsage().count()).isOne();

        job.markEnded();
        Spindrift.run("cache", "--store", folder, "--prune", "--max-size", 0).expect(0);
        assertThat(OutputFiles.in(folder)).containsExactly("store.json");
    }

    @Test
    void pruningLeavesUsersFilesThatHaveTheCachesNames() throws IOException {
        String hash = "a".repeat(64);
        List<String> users = List.of(
                "bakes/level1.bin/notes.txt",
                "bakes/lightmap.bin",
                "islands/island-2.bin",
                "jobs/0123456789abcdef/notes.json",
                "pictures/" + hash + ".png",
                "results/" + hash + ".wav",
                "running/shoes.txt",
                "segments/" + hash + ".mp4",
                "times/0123456789abcdef/laps.jsonl");
        for (String name : users) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "a file of the user's own");
        }
        new BakeCache(folder.resolve("bakes")).get("noise", () -> new byte[100]);
        new TimingLog(folder.resolve("times/0123456789abcdef")).add(new TimingLog.Entry(hash, 1, 1, "node", ""));

        JsonNode report = Spindrift.run("cache", "--cache", folder, "--prune", "--max-size", 0, "--json")
                .expect(0)
                .json();
        new CachePruner(folder, CacheSection.OF_A_STORE).prune(0, Instant.MIN);

        assertThat(report.at("/pruned/count").asInt()).isEqualTo(2);
        assertThat(report.get("running")).isEmpty();
        assertThat(OutputFiles.in(folder)).containsExactlyElementsOf(users);
    }

    private List<String> running() {
        return new CachePruner(folder, CacheSection.OF_A_CACHE).running();
    }

    @Test
    void aRunningRenderSparesWhatItHasRead() throws IOException {
        BakeCache bakes = new BakeCache(folder.resolve("bakes"));
        for (String name : List.of("read", "unread")) {
            bakes.get(name, () -> new byte[100]);
        }
        for (String name : OutputFiles.in(folder)) {
            aged(folder.resolve(name), 3);
        }

        RunMarker mark = RunMarker.create(folder);
        try (mark) {
            bakes.get("read", () -> new byte[0]);
            Spindrift.run("cache", "--cache", folder, "--prune", "--max-size", 0)
                    .expect(0);
            assertThat(running()).containsExactly("a render");
        }

        assertThat(Stream.of("read", "unread").map(bakes::contains)).containsExactly(true, false);
        assertThat(running()).isEmpty();
    }

    @Test
    void badFlagsAreRefused() {
        assertThat(Spindrift.run("cache", "--store", folder).expect(2).err()).contains("is not a store");
        assertThat(Spindrift.run("cache", "--max-size", "1G").expect(2).err()).contains("without --prune");
        assertThat(Spindrift.run("cache", "--prune", "--max-size", "lots")
                        .expect(2)
                        .err())
                .contains("like 500M");
        Store.forWriting(folder);
        assertThat(Spindrift.run("cache", "--store", folder, "--prune")
                        .expect(2)
                        .err())
                .contains("how far");
    }
}
