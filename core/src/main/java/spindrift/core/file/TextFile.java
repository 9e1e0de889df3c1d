package spindrift.core.file;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Turns a user's file into text. The file is UTF-8, unless a byte-order mark says otherwise. The mark is dropped.
 *
 * <p>Bytes of another encoding become {@link #UNREADABLE}, so they do no harm in a comment or an unused cell. A caller
 * must refuse that character in any text that it uses.
 */
public final class TextFile {
    /** The character that stands for bytes that are not valid in the file's encoding. */
    public static final char UNREADABLE = '\uFFFD';

    static {
        // Commons IO sorts a shared table of marks at its first use, with no lock. Two threads at once would damage it.
        try {
            decoded(InputStream.nullInputStream()).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TextFile() {}

    /** Opens the file, to be read line by line. */
    public static BufferedReader open(Path file) throws IOException {
        return new BufferedReader(decoded(Files.newInputStream(file)));
    }

    /** Returns the whole text, or nothing if the file has more than {@code maxBytes}. The file may be a pipe. */
    public static Optional<String> read(Path file, long maxBytes) throws IOException {
        try (BoundedInputStream bytes = BoundedInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setMaxCount(maxBytes + 1)
                .get()) {
            String text = IOUtils.toString(decoded(bytes));
            return bytes.getCount() > maxBytes ? Optional.empty() : Optional.of(text);
        }
    }

    /** Decodes text that is not a file by itself, such as a part of one. */
    public static Reader decoded(InputStream bytes) throws IOException {
        return XmlStreamReader.builder().setInputStream(bytes).get();
    }
}
