package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.farm.stock.Stock;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;

class CacheCommandTest {
    @TempDir
    Path folder;

    private Path piece(String part, char digit, String extension, int daysOld) throws IOException {
        Path file = Files.createDirectories(folder.resolve(part))
                .resolve(String.valueOf(digit).repeat(64) + extension);
        return aged(Files.write(file, new byte[1000]), daysOld);
    }

    private static Path aged(Path file, int days) throws IOException {
        return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
    }

    @Test
    void itReportsAndPrunesTheLeastRecentlyUsedAndNothingElse() throws IOException {
        Path oldest = piece("segments", 'a', ".mp4", 9);
        Path old = piece("segments", 'b', ".mp4", 5);
        Path fresh = piece("segments", 'c', ".mp4", 1);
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
        job.save(Jobs.of(folder, Jobs.shot("a", 1), "#.png"));
        aged(Stock.markOf(folder, job.id().text()), 2);
        Path before = piece("pictures", 'a', ".png", 3);
        Path since = piece("pictures", 'b', ".png", 1);

        assertThat(Spindrift.run("cache", "--store", folder, "--prune", "--max-size", 0)
                        .expect(0)
                        .out())
                .contains("job " + job.id());
        assertThat(Stream.of(before, since).map(Files::exists)).containsExactly(false, true);
        assertThat(job.saved()).isPresent();

        job.markEnded();
        Spindrift.run("cache", "--store", folder, "--prune", "--max-size", 0).expect(0);
        assertThat(Fixtures.filesIn(folder)).containsExactly("film.groovy", "store.json");
    }

    @Test
    void slipsAreRefused() {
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
