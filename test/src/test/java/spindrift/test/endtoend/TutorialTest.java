package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.FrameSize;

/** Runs the tutorial's commands in order, on the real device. Flags are added only to make them cheap. */
class TutorialTest {
    private static final Pattern FILE = Pattern.compile("\\w+\\.(groovy|png|mp4|mov)(:.*)?|found|chart");

    @TempDir
    Path folder;

    private static Stream<String> blocks(String page, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1));
    }

    private Object[] wordsOf(String line) {
        List<String> words = Pattern.compile("'([^']*)'|\\S+")
                .matcher(line)
                .results()
                .skip(1)
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .map(word -> FILE.matcher(word).matches() ? folder + "/" + word : word)
                .toList();
        String cache = " --cache " + Spindrift.CACHE;
        String more =
                switch (words.get(0)) {
                    case "still" -> "--size 64x36";
                    // One frame of the dissolve, and one with the title.
                    case "render" -> "--size 64x36 --fps 1 --frames 3,5";
                    case "storyboard" -> "--size 64x36 --panels 1" + cache;
                    case "preview" -> "--size 64x36" + cache;
                    case "scout" -> "--no-thumbnails";
                    case "lint" -> cache;
                    default -> "";
                };
        return Stream.concat(
                        words.stream(),
                        Pattern.compile(" (?=-)|(?<=--[a-z]{1,9}) ")
                                .splitAsStream(more)
                                .filter(word -> !word.isEmpty()))
                .toArray();
    }

    @Test
    void endsInAFilm() throws IOException, InterruptedException {
        String page = Files.readString(Spindrift.ROOT.resolve("docs/tutorial.md"));
        Files.writeString(
                folder.resolve("trailer.groovy"),
                blocks(page, "groovy").findFirst().orElseThrow());
        for (String line : blocks(page, "sh").flatMap(String::lines).toList()) {
            if (line.startsWith("./spindrift preview")) {
                try (Spindrift.Child preview = Spindrift.start(folder, List.of(), wordsOf(line))) {
                    Jobs.await(
                            "it gives its address",
                            () -> Files.readString(preview.out()).contains("http://127.0.0.1:"));
                }
            } else {
                Spindrift.run(wordsOf(line)).expect(0);
            }
        }

        assertThat(Fixtures.filesIn(folder))
                .contains("first.png", "chart/index.html", "board.png", "review.mp4")
                .anyMatch(file -> file.matches("found/.*groovy"));
        assertThat(Fixtures.decode(folder.resolve("master.mov"))).hasSize(2);
        assertThat(Fixtures.decode(folder.resolve("trailer.mp4")).get(1).size()).isEqualTo(new FrameSize(3840, 2160));
    }
}
