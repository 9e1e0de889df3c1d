package spindrift.core.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Properties;
import java.util.TreeMap;
import spindrift.core.digest.Sha256;

/**
 * Hashes of the running program's source code, as 64 hexadecimal digits. They ignore comments and whitespace, and are
 * equal on every JDK. {@link CodeHashWriter} computes them at build time.
 */
public final class CodeHash {
    /** Each module's jar has one. Its keys are the module's name, and the names of its {@link HashedCode} classes. */
    static final String RESOURCE = "META-INF/spindrift/code-hashes.properties";

    private static final Properties HASHES = read();
    private static final String BUILD =
            Sha256.of(new TreeMap<>(HASHES).toString().getBytes(StandardCharsets.UTF_8));

    private CodeHash() {}

    /** Returns the hash of a {@link HashedCode} class and all the code that it uses. */
    public static String of(Class<?> root) {
        String hash = HASHES.getProperty(root.getName());
        if (hash == null) {
            throw new IllegalStateException(root + " has no code hash. Mark it @HashedCode, and build with Maven.");
        }
        return hash;
    }

    /** Returns the hash of the whole build: every module on the class path. */
    public static String ofBuild() {
        return BUILD;
    }

    private static Properties read() {
        Properties hashes = new Properties();
        try {
            for (URL file : Collections.list(CodeHash.class.getClassLoader().getResources(RESOURCE))) {
                try (InputStream stream = file.openStream()) {
                    hashes.load(stream);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return hashes;
    }
}
