package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import spindrift.core.asset.Asset;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;

/** One of a game's files. Its path is relative to the game's folder, with slashes. */
public record GameFile(
        @JsonProperty("path") String path,
        @JsonProperty("content") Asset content,
        @JsonProperty("executable") boolean executable) {
    public GameFile {
        if (Stream.of(path.split("/", -1)).anyMatch(part -> part.matches("\\.{0,2}"))) {
            throw new BadInputException("'" + path + "' is not a path inside a game's folder.");
        }
    }

    public static GameFile of(String path, byte[] bytes) {
        return new GameFile(path, Asset.of(bytes), false);
    }

    /** Returns the content with one character for each byte, for searching and rewriting code in any encoding. */
    public String rawText() {
        return new String(content.bytes(), StandardCharsets.ISO_8859_1);
    }

    public GameFile withRawText(String text) {
        return new GameFile(path, Asset.of(text.getBytes(StandardCharsets.ISO_8859_1)), executable);
    }

    /** Returns the lower-case extension, without its dot. */
    public String extension() {
        return FilenameUtils.getExtension(path).toLowerCase(Locale.ROOT);
    }

    public void writeIn(Path folder) {
        Path file = folder.resolve(path);
        try {
            Files.createDirectories(file.resolveSibling("."));
            Files.write(file, content.bytes());
            file.toFile().setExecutable(executable);
        } catch (IOException e) {
            throw FileFaults.diskFault("Cannot copy the game to " + folder + ". Free some space there.", e);
        }
    }
}
