package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import spindrift.core.build.CodeHash;

/** The program's version number and build hash. */
final class Version {
    private Version() {}

    static String line() {
        return "spindrift " + number() + ", build " + CodeHash.ofBuild();
    }

    static void describe(ObjectNode keys) {
        keys.put("version", number()).put("build", CodeHash.ofBuild());
    }

    private static String number() {
        try (InputStream stream = Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
