package spindrift.core.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Builds {@link BakeCache} entry names that include a hash of the generator's code, so edits invalidate them. */
public final class BakeKey {
    static final String RESOURCE_SUFFIX = ".source-hash";

    private static final int DIGITS = 16;

    private BakeKey() {}

    /**
     * Returns a name followed by the hash that {@link BakeSources} wrote for a generator.
     *
     * @param generator the calling class, as a literal. All the code that makes the bytes must be reachable from it
     */
    public static String of(Class<?> generator, String name) {
        String resource = generator.getSimpleName() + RESOURCE_SUFFIX;
        try (InputStream stream = generator.getResourceAsStream(resource)) {
            if (stream == null) {
                throw new IllegalStateException(resource + " is missing. Build with Maven, which writes it.");
            }
            return name + "-" + new String(stream.readNBytes(DIGITS), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
