package spindrift.core.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;

class PartialFileTest {
    @TempDir
    Path folder;

    @Test
    void aFullDiskIsAMachineErrorAndKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.png"), "old");
        assertThatThrownBy(() -> PartialFile.write(file, stream -> {
                    stream.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(MachineException.class)
                .hasMessageContainingAll("a.png", "No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.png");
    }

    @Test
    void anImpossiblePathIsBadInput() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "");
        for (Path path :
                List.of(folder, file.resolve("a.png"), file.resolve("b/a.png"), folder.resolve("x".repeat(300)))) {
            assertThatThrownBy(() -> PartialFile.prepare(path)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aLinkIsWrittenThrough() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        PartialFile.write(link, stream -> stream.write('x'));
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("x");
    }

    @Test
    void onlyADeadProcesssPartialFilesAreDeleted() throws IOException {
        try (PartialFile live = PartialFile.create(folder.resolve("a.mp4"))) {
            String name = live.path().getFileName().toString();
            Path dead = Files.createFile(
                    folder.resolve(name.replace("-" + ProcessHandle.current().pid() + "-", "-99999999-")));
            Path otherMachine = Files.createFile(folder.resolve(".spindrift-0-99999999-ab.partial"));
            PartialFile.prepare(folder.resolve("b.mp4"));
            assertThat(dead).doesNotExist();
            assertThat(otherMachine).exists();
            assertThat(live.path()).exists();
        }
    }
}
