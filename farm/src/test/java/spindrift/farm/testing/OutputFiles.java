package spindrift.farm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** Lists and compares the files that a job wrote. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Returns the relative path of every file under a folder, hidden ones too, in order. */
    public static List<String> in(Path folder) {
        return FileUtils.listFiles(folder.toFile(), null, true).stream()
                .map(file -> folder.relativize(file.toPath()).toString())
                .sorted()
                .toList();
    }

    /** Checks that each of so many files in one folder has the same bytes in another. */
    public static void assertCopied(Path from, Path to, int count) {
        assertThat(in(from))
                .hasSize(count)
                .allSatisfy(name -> assertThat(to.resolve(name)).hasSameBinaryContentAs(from.resolve(name)));
    }
}
