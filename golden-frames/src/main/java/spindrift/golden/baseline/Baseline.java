package spindrift.golden.baseline;

import com.google.common.base.Strings;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.FileGuard;
import spindrift.core.file.Folders;
import spindrift.core.frame.Frame;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;

/** One approved image, and the JSON record beside it. The device family is empty if all families share it. */
public record Baseline(Path folder, GoldenId id, String family) {
    private static final int FORMAT_VERSION = 2;
    private static final String FAMILY = "[a-z0-9_-]{1,40}";
    private static final Pattern FILE = Pattern.compile(
            "(.+)\\.(\\d+x\\d+-(?:draft|standard|final)[A-Za-z0-9_.=-]{0,90})(?:@(" + FAMILY + "))?\\.png");

    /** The record's content. The script is a path from the baseline folder, or empty if it was not known. */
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

    /** Returns the baseline for a device family: the family's own if it exists, or else the shared one. */
    public static Baseline of(Path folder, GoldenId id, String family) {
        Baseline own = new Baseline(folder, id, family);
        return Files.exists(own.picture()) ? own : new Baseline(folder, id, "");
    }

    /** Returns every image in a folder that is named like a baseline. */
    public static List<Baseline> allIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        return Folders.walk(folder, 3).stream()
                .map(folder::relativize)
                .filter(file -> file.getNameCount() == 3 && !Folders.isHidden(file))
                .map(file -> FILE.matcher(file.toString()))
                .filter(Matcher::matches)
                .map(name -> new Baseline(
                        folder, new GoldenId(name.group(1), name.group(2)), Strings.nullToEmpty(name.group(3))))
                .toList();
    }

    /** Returns the text that follows the id in its file names. */
    public String suffix() {
        return family.isEmpty() ? "" : "@" + family;
    }

    public Path picture() {
        return id.file(folder, suffix() + ".png");
    }

    public Path record() {
        return id.file(folder, suffix() + ".json");
    }

    private Optional<Sidecar> sidecar() {
        try {
            return Optional.of(StoredJson.read(record(), Sidecar.class, FORMAT_VERSION, ""));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Returns what rendered it, or empty if its record is missing or damaged. A check needs only the image. */
    public Optional<Provenance> provenance() {
        return sidecar().map(Sidecar::provenance);
    }

    /** Whether it has a record that says which script it was approved from. */
    public boolean namesScript() {
        return sidecar().filter(found -> !found.script.isEmpty()).isPresent();
    }

    /** Returns the script that it was approved from, if that is still there. */
    public Optional<Path> script() {
        // Release 0.1.0 counted from the folder as it was named, without following links.
        return sidecar().stream()
                .filter(found -> found.script.indexOf('\0') < 0)
                .flatMap(found -> Stream.of(realFolder(), folder.toAbsolutePath())
                        .map(from -> from.resolve(found.script).normalize()))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Whether the script that it was approved from is recorded and still exists. */
    public boolean hasScript() {
        return script().isPresent();
    }

    /** Returns the folder that the record's script path is relative to. It is the same through every link. */
    private Path realFolder() {
        return FileGuard.realPath(record().resolveSibling(".")).resolve("../..").normalize();
    }

    /** Whether it has these pixels and a record, so that approving them changes no image. */
    public boolean isApproved(Frame frame) {
        return sidecar().isPresent() && hasPixels(frame);
    }

    /** Whether the file at the record's path is a record, even a damaged one, or is not there. */
    public boolean recordIsReplaceable() {
        return !Files.exists(record(), LinkOption.NOFOLLOW_LINKS)
                || StoredJson.hasKeys(record(), "formatVersion", "provenance")
                || (Files.exists(picture()) && StoredJson.isDamaged(record()));
    }

    /** Writes the record, and also the image unless that has these pixels already. */
    public void store(Frame frame, Provenance provenance, Optional<Path> script) {
        String from = script.map(this::pathTo)
                .or(() -> sidecar().map(Sidecar::script))
                .orElse("");
        if (!hasPixels(frame)) {
            PngWriter.write(picture(), frame);
        }
        StoredJson.write(record(), new Sidecar(FORMAT_VERSION, from, provenance));
    }

    /** Updates the record for a script that has moved, so that no other script of that name can take the baseline. */
    public void followScript(Path script) {
        sidecar()
                .filter(found -> !hasScript())
                .ifPresent(found ->
                        StoredJson.write(record(), new Sidecar(FORMAT_VERSION, pathTo(script), found.provenance)));
    }

    private String pathTo(Path script) {
        Path named = FileGuard.realPath(script.resolveSibling(".")).resolve(script.getFileName());
        return realFolder().relativize(named).toString();
    }

    /** Whether its image has exactly these pixels. */
    public boolean hasPixels(Frame frame) {
        try {
            Picture stored = PngReader.picture(picture());
            return stored.frame().size().equals(frame.size())
                    && Arrays.equals(stored.frame().rgb(), frame.rgb())
                    && stored.alpha().isEmpty()
                    && stored.hasSameLowBits(Picture.of(frame));
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Deletes the image and record, and their shot's and script's folders if that leaves them empty. */
    public void delete() {
        FileFaults.delete(picture());
        FileFaults.delete(record());
        Stream.iterate(picture().getParent(), Path::getParent)
                .limit(2)
                .filter(parent -> !Files.isSymbolicLink(parent))
                .forEach(parent -> parent.toFile().delete());
    }
}
