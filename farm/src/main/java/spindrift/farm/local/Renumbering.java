package spindrift.farm.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.file.Seal;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Label;

/** Finds pictures that are current but for their names, as after an edit that shifts frames or renames a shot. */
final class Renumbering {
    /** A picture waits under such a name while others take its place. If the run is killed, the next finds it there. */
    private static final Pattern WAITING = Pattern.compile("\\.spindrift-\\p{XDigit}{64}\\.moving");

    private record Move(Path from, Path to, Seal seal, String fingerprint) {}

    private final List<Path> waiting = new ArrayList<>();
    private final List<Move> moves = new ArrayList<>();

    Renumbering(RenderJob job, Keys keys) {
        List<OutputPattern> outputs = job.sequences();
        List<Path> found = outputs.stream()
                .flatMap(output -> output.existing(job.script().name()).stream())
                .toList();
        found.stream()
                .map(picture -> picture.resolveSibling("."))
                .distinct()
                .flatMap(folder -> Stream.ofNullable(folder.toFile().list())
                        .flatMap(Arrays::stream)
                        .filter(WAITING.asMatchPredicate())
                        .map(folder::resolve))
                .forEach(waiting::add);
        Map<String, Path> byFingerprint = new HashMap<>();
        Stream.concat(found.stream(), waiting.stream())
                .forEach(picture -> claimOf(picture).ifPresent(fingerprint -> byFingerprint.put(fingerprint, picture)));
        job.selection().frames().forEach(frame -> {
            Interrupts.check();
            for (OutputPattern output : outputs) {
                ImageFormat format = output.image().orElseThrow();
                String fingerprint = Keys.picture(keys.frame(frame), format);
                Path from = byFingerprint.get(fingerprint);
                Path to = job.fileOf(output, frame);
                if (from != null && !claimOf(to).equals(Optional.of(fingerprint))) {
                    moves.add(new Move(from, to, format.seal(), fingerprint));
                }
            }
        });
    }

    private static Optional<String> claimOf(Path picture) {
        return Label.claimed(Seal.PNG, picture)
                .or(() -> Label.claimed(Seal.EXR, picture))
                .map(Label::fingerprint);
    }

    /** Each picture that would move, by where it would go. */
    Map<Path, Path> standIns() {
        return moves.stream().collect(Collectors.toMap(Move::to, Move::from));
    }

    void carryOut() {
        Set<Path> overwritten = moves.stream().map(Move::to).collect(Collectors.toSet());
        List<Move> safe = moves.stream()
                .map(move -> overwritten.contains(move.from) ? setAside(move) : move)
                .toList();
        for (Move move : safe) {
            Interrupts.check();
            if (Label.current(move.seal, move.from, move.fingerprint).isPresent()) {
                PartialFile.copy(move.from, move.to);
            }
        }
        waiting.forEach(picture -> picture.toFile().delete());
    }

    private Move setAside(Move move) {
        Path aside = move.from.resolveSibling(".spindrift-" + move.fingerprint + ".moving");
        waiting.add(aside);
        try {
            Files.createLink(aside, move.from.toRealPath());
        } catch (IOException | UnsupportedOperationException e) {
            // Not every file system has links.
            PartialFile.copy(move.from, aside);
        }
        return new Move(aside, move.to, move.seal, move.fingerprint);
    }
}
