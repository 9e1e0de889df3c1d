package spindrift.golden.review;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.digest.Sha256;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.file.PartialFile;

/** The SHA-256 of each image in a report. Each is listed before it gets its name, so a killed run omits none. */
final class ReportImages {
    static final String HEADING =
            "# Images written by Spindrift. The next report here deletes those that are unchanged.";

    private static final Pattern LINE = Pattern.compile("(\\p{XDigit}{64}) ((?:[^%]|%\\p{XDigit}{2})++)");

    private final Path folder;
    private final Path listFile;
    private final Map<Path, String> hashes = new LinkedHashMap<>();

    /** Reads the folder's list, or else finds the images of a report from release 0.1.0, which has no list. */
    ReportImages(Path folder) {
        this.folder = folder;
        listFile = ReportFile.IMAGE_LIST.in(folder);
        try {
            if (ReportFile.IMAGE_LIST.isOursIn(folder)) {
                new String(Files.readAllBytes(listFile), StandardCharsets.UTF_8)
                        .lines()
                        .map(LINE::matcher)
                        .filter(Matcher::matches)
                        .forEach(line ->
                                inside(decode(line.group(2))).ifPresent(file -> hashes.put(file, line.group(1))));
            } else {
                for (Path file : LegacyReportImages.in(folder).stream()
                        .flatMap(name -> inside(name).stream())
                        .filter(LegacyReportImages::looksOurs)
                        .toList()) {
                    hashes.put(file, Sha256.of(file));
                }
            }
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }

    /** Resolves a name within the folder. A report may come from elsewhere, so a name that leads outside is ignored. */
    private Optional<Path> inside(String name) {
        return Optional.of(name)
                .filter(text -> text.indexOf('\0') < 0)
                .map(folder::resolve)
                .filter(file -> FileGuard.realPath(file).startsWith(FileGuard.realPath(folder)));
    }

    /** Returns an image's path from the folder, as a relative URL. */
    static String urlOf(Path folder, Path file) {
        return Stream.of(folder.relativize(file).toString().split("/", -1))
                .map(part -> URLEncoder.encode(part, StandardCharsets.UTF_8).replace("+", "%20"))
                .collect(Collectors.joining("/"));
    }

    static String decode(String url) {
        return URLDecoder.decode(url, StandardCharsets.UTF_8);
    }

    /** Returns the listed images that still have the listed bytes. */
    List<Path> unchanged() {
        return hashes.keySet().stream().filter(this::isUnchanged).toList();
    }

    private boolean isUnchanged(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && FileFaults.read(file, () -> Sha256.of(file)).equals(hashes.get(file));
    }

    void save() {
        String text = hashes.keySet().stream().map(this::lineOf).collect(Collectors.joining("", HEADING + "\n", ""));
        PartialFile.write(listFile, stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    private String lineOf(Path file) {
        return hashes.get(file) + " " + urlOf(folder, file) + "\n";
    }

    /** Adds an image to the list, hashing the partial file that holds its bytes. */
    void add(Path file, Path content) {
        FileFaults.write(listFile, () -> {
            hashes.put(file, Sha256.of(content));
            Files.writeString(listFile, lineOf(file), StandardOpenOption.APPEND);
        });
    }

    void clear() {
        hashes.clear();
        save();
    }
}
