package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Frame;
import spindrift.encoder.file.PngLayout;
import spindrift.golden.baseline.Baseline;

/** Decides whether a script may replace or prune a baseline. A check reports it, and an approval enforces it. */
final class BaselineOwnership {
    private final FileGuard scriptInputs = new FileGuard();

    /** @param rootOf gives the folder that a script's path, and those of its inputs, are relative to */
    BaselineOwnership(List<CheckedScript> scripts, Function<String, Path> rootOf) {
        for (CheckedScript script : scripts) {
            Path root = rootOf.apply(script.path());
            script.inputs().forEach(input -> scriptInputs.reads(root.resolve(input.path())));
        }
    }

    /** Whether a script reads the baseline's image or record, as it would a logo. */
    boolean isInput(Baseline baseline) {
        return scriptInputs.isInput(baseline.picture()) || scriptInputs.isInput(baseline.record());
    }

    /**
     * Returns why a baseline must not be written, if it must not.
     *
     * @param isScript whether a file is the script that is being approved
     * @param reviewed the report's copy of what the frame was compared with, which need not exist
     */
    Optional<String> writeBlocker(Baseline baseline, Predicate<Path> isScript, Frame frame, Path reviewed) {
        Path picture = baseline.picture();
        if (isInput(baseline)) {
            return Optional.of(picture + " is read by a script, so it is not replaced. Give the script a copy.");
        }
        // The shared baseline's owner counts too, because a family's own baseline would hide the shared one.
        Optional<Path> other = Stream.of(baseline, new Baseline(baseline.folder(), baseline.id(), ""))
                .flatMap(each -> each.script().stream())
                .findFirst()
                .filter(isScript.negate());
        if (other.isPresent()) {
            return Optional.of("The baseline belongs to " + other.get() + ", another script of the same name, so it is"
                    + " not replaced. Rename one script, or give each its own --baselines.");
        }
        if (!baseline.recordIsReplaceable()) {
            return Optional.of(baseline.record() + " is not a baseline's record, so it is not replaced. Move it away.");
        }
        boolean isBaseline = !Files.exists(picture, LinkOption.NOFOLLOW_LINKS)
                || PngLayout.isOurs(picture)
                || baseline.hasPixels(frame)
                || (Files.isRegularFile(picture, LinkOption.NOFOLLOW_LINKS)
                        && (Files.exists(baseline.record()) || haveSameBytes(picture, reviewed)));
        return isBaseline
                ? Optional.empty()
                : Optional.of(
                        picture + " is not a baseline that Spindrift wrote, so it is not replaced. Move it away.");
    }

    /**
     * Returns why an orphan must not be deleted, if it must not.
     *
     * @param isScript whether a file is the script that has stopped declaring it
     * @param reviewed the report's copy of the orphan
     */
    Optional<String> pruneBlocker(Baseline orphan, Predicate<Path> isScript, Path reviewed) {
        if (!Files.exists(orphan.picture()) && !Files.exists(orphan.record())) {
            return Optional.empty();
        }
        if (isInput(orphan)) {
            return Optional.of("A script reads it, so it is not pruned.");
        }
        if (!orphan.namesScript()) {
            return Optional.of("No record says which script it was approved from, so it is not pruned."
                    + " Delete it by hand if it is not wanted.");
        }
        Optional<Path> other = orphan.script().filter(isScript.negate());
        if (other.isPresent()) {
            return Optional.of("It belongs to " + other.get() + ", which was not checked, so it is not pruned.");
        }
        return Files.exists(orphan.picture()) && !haveSameBytes(orphan.picture(), reviewed)
                ? Optional.of("It is not the image that the report shows, so it is not pruned. Check again.")
                : Optional.empty();
    }

    private static boolean haveSameBytes(Path file, Path copy) {
        return Files.isRegularFile(copy) && CheckedScript.hashOf(file).equals(CheckedScript.hashOf(copy));
    }

    /** Returns a test of whether a file is a script, through any link. */
    static Predicate<Path> sameAs(Path script) {
        return file -> FileGuard.realPath(file).equals(FileGuard.realPath(script));
    }
}
