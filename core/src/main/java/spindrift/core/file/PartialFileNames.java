package spindrift.core.file;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names partial files after their process, to tell a killed one's from those of a live one on any machine. */
final class PartialFileNames {
    private static final String PREFIX = ".spindrift-" + pidNamespace() + "-";
    private static final String SUFFIX = ".partial";
    private static final Pattern OURS =
            Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,18})-\\p{XDigit}+" + Pattern.quote(SUFFIX));

    private PartialFileNames() {}

    static Path newName(Path folder) {
        String unique = Long.toHexString(new SplittableRandom().nextLong());
        return folder.resolve(PREFIX + ProcessHandle.current().pid() + "-" + unique + SUFFIX);
    }

    static void deleteOrphans(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PartialFileNames::isOrphan)) {
            files.forEach(PartialFileNames::delete);
        } catch (IOException | DirectoryIteratorException e) {
            // A folder may allow writing but not listing. Orphaned files do no harm.
            return;
        }
    }

    static boolean isUnfinished(Path file) {
        return file.getFileName().toString().matches("\\.spindrift-.*" + Pattern.quote(SUFFIX));
    }

    private static boolean isOrphan(Path file) {
        Matcher name = OURS.matcher(file.getFileName().toString());
        return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
    }

    /** Deletes a file if it can. It never throws, because it runs while another error is being reported. */
    static void delete(Path file) {
        file.toFile().delete();
    }

    /** Identifies this boot and container, within which alone a process id is unique. */
    private static String pidNamespace() {
        try {
            String boot = Files.readString(Path.of("/proc/sys/kernel/random/boot_id"));
            return Integer.toHexString((boot + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"))).hashCode());
        } catch (IOException e) {
            return Integer.toHexString(new SplittableRandom().nextInt());
        }
    }
}
