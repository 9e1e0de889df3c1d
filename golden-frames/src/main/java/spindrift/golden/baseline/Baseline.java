package spindrift.golden.baseline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;

/**
 * One approved picture, and the record beside it.
 *
 * @param family the device family that it is for, or empty for the one that all share
 */
public record Baseline(Path folder, GoldenId id, String family) {
    private static final int FORMAT_VERSION = 2;
    private static final String FAMILY = "[a-z0-9_-]{1,40}";
    private static final Pattern FILE = Pattern.compile(
            "(.+)\\.(\\d+x\\d+-(?:draft|standard|final)[A-Za-z0-9_.=-]{0,90})(?:@(" + FAMILY + "))?\\.png");

    /** The script is its path from the folder of baselines, or empty if that was not known. */
    private record Sidecar(int formatVersion, String script, Provenance provenance) {
        Sidecar {
            Objects.requireNonNull(script, "script");
            Objects.requireNonNull(provenance, "provenance");
        }
    }

    public Baseline {
        if (!family.isEmpty()) {
            requireFamily(family);
        }
    }

    public static String requireFamily(String name) {
        if (!name.matches(FAMILY)) {
            throw new BadInputException(
                    "'" + name + "' cannot name a device family. Use up to 40 small letters, digits, - and _.");
        }
        return name;
    }

    /** The one that a device of some family is compared with: the family's own, or else the shared one. */
    public static Baseline of(Path folder, GoldenId id, String family) {
        Baseline own = new Baseline(folder, id, family);
        return Files.exists(own.picture()) ? own : new Baseline(folder, id, "");
    }

    /** Every picture in a folder that has a baseline's name. */
    public static List<Baseline> allIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, 3, FileVisitOption.FOLLOW_LINKS)) {
            return files.map(folder::relativize)
                    .filter(file -> file.getNameCount() == 3 && !file.toString().matches("(?s)(.*/)?\\..*"))
                    .sorted()
                    .map(file -> FILE.matcher(file.toString()))
                    .filter(Matcher::matches)
                    .map(name -> new Baseline(
                            folder,
                            new GoldenId(name.group(1), name.group(2)),
                            Objects.requireNonNullElse(name.group(3), "")))
                    .toList();
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        } catch (UncheckedIOException e) {
            throw FileFaults.reading(folder, Objects.requireNonNull(e.getCause()));
        }
    }

    /** What follows the id in its files' names. */
    public String suffix() {
        return family.isEmpty() ? "" : "@" + family;
    }

    public Path picture() {
        return id.file(folder, suffix() + ".png");
    }

    private Path record() {
        return id.file(folder, suffix() + ".json");
    }

    private Optional<Sidecar> sidecar() {
        try {
            return Optional.of(StoredJson.read(record(), Sidecar.class, FORMAT_VERSION, ""));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Empty for a picture that was put there by hand, or whose record is damaged: the picture alone decides a check. */
    public Optional<Provenance> provenance() {
        return sidecar().map(Sidecar::provenance);
    }

    /** Whether the script that it was approved from is known to be there still. */
    public boolean hasScript() {
        return sidecar()
                .filter(found -> Files.isRegularFile(
                        folder.toAbsolutePath().resolve(found.script).normalize()))
                .isPresent();
    }

    /** Returns false, and leaves the files alone, if it has these pixels and a record already. */
    public boolean store(Frame frame, Provenance provenance, Optional<Path> script) {
        if (holds(frame) && sidecar().isPresent()) {
            return false;
        }
        String from = script.map(file -> folder.toAbsolutePath()
                        .normalize()
                        .relativize(file.toAbsolutePath().normalize())
                        .toString())
                .orElse("");
        PngWriter.write(picture(), frame);
        StoredJson.write(record(), new Sidecar(FORMAT_VERSION, from, provenance));
        return true;
    }

    private boolean holds(Frame frame) {
        try {
            Picture stored = PngReader.picture(picture());
            return stored.frame().size().equals(frame.size())
                    && Arrays.equals(stored.frame().rgb(), frame.rgb())
                    && stored.alpha().isEmpty()
                    && stored.roundsLike(Picture.of(frame));
        } catch (BadInputException e) {
            return false;
        }
    }

    /** With its shot's and script's folders, if that empties them. */
    public void delete() {
        try {
            Files.deleteIfExists(picture());
            Files.deleteIfExists(record());
        } catch (IOException e) {
            throw FileFaults.writing(picture(), e);
        }
        Stream.iterate(picture().getParent(), Path::getParent)
                .limit(2)
                .forEach(parent -> parent.toFile().delete());
    }
}
