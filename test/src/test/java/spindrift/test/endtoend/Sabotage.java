package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Breaks the renderer on purpose, with edited shaders that go ahead of the real ones on a class path. */
final class Sabotage {
    /** Of a shader named {@code module/file}. */
    record Edit(String shader, String from, String to) {}

    private Sabotage() {}

    static Path overlay(Path folder, Edit... edits) throws IOException {
        for (Edit edit : edits) {
            String resource = "spindrift/" + edit.shader.replace("/", "/shaders/");
            try (InputStream stream = Sabotage.class.getResourceAsStream("/" + resource)) {
                String text = new String(stream.readAllBytes(), StandardCharsets.UTF_8);
                assertThat(text).containsOnlyOnce(edit.from);
                Files.createDirectories(folder.resolve(resource).getParent());
                Files.writeString(folder.resolve(resource), text.replace(edit.from, edit.to));
            }
        }
        return folder;
    }
}
