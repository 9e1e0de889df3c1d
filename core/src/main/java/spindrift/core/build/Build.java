package spindrift.core.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Names the rendering code that is running. */
public final class Build {
    static final String RESOURCE = "build-hash.txt";

    private static final String HASH = read();

    private Build() {}

    /** 64 hexadecimal digits, equal wherever the same sources were built, with whichever JDK. */
    public static String hash() {
        return HASH;
    }

    private static String read() {
        try (InputStream stream = Build.class.getResourceAsStream(RESOURCE)) {
            if (stream == null) {
                throw new IllegalStateException(RESOURCE + " is missing. Build with Maven, which writes it.");
            }
            return new String(stream.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
