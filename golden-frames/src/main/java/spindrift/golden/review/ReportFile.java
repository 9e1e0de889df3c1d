package spindrift.golden.review;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;
import spindrift.core.file.FileFaults;

/** The files at the top of a report folder. Each is recognised by its text, as every release has written it. */
enum ReportFile {
    /** The index that {@code approve} and {@code merge} read. It is first, so that it is invalidated first. */
    INDEX("golden-report.json", "\\{\\s*\"formatVersion\"\\s*:\\s*\\d+,\\s*\"workingDirectory\""),
    JUNIT("junit.xml", "<\\?xml [^>]*><testsuites><testsuite name=\"spindrift\""),
    MARKDOWN("summary.md", "### Golden frames (pass|fail)\\s+\\d+ passed, \\d+ failed\\."),
    PAGE("index.html", "<!DOCTYPE html>.*<title>Spindrift report</title>\\s*<style>"),
    IMAGE_LIST("report-images.txt", Pattern.quote(ReportImages.HEADING));

    private static final int HEAD_BYTES = 1024;

    private final String fileName;
    private final Pattern head;

    ReportFile(String fileName, String head) {
        this.fileName = fileName;
        this.head = Pattern.compile(head, Pattern.DOTALL);
    }

    Path in(Path folder) {
        return folder.resolve(fileName);
    }

    /** Whether the folder has this file as Spindrift wrote it. Spindrift writes no links. */
    boolean isOursIn(Path folder) {
        Path file = in(folder);
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return head.matcher(new String(stream.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8))
                    .lookingAt();
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }
}
