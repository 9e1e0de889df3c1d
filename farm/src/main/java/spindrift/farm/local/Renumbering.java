package spindrift.farm.local;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.error.Cancellation;
import spindrift.farm.job.RenderJob;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Label;
import spindrift.farm.piece.SparePictures;

/** Finds and moves current images that have the wrong names, as after an edit that shifts frames or renames a shot. */
final class Renumbering {
    private record Move(OutputPattern output, Path from, Path to, String fingerprint) {}

    private final RenderJob job;
    private final List<Move> moves = new ArrayList<>();

    Renumbering(RenderJob job, Keys keys) {
        this.job = job;
        List<OutputPattern> outputs = job.sequences();
        Map<String, Path> byFingerprint = new HashMap<>();
        Stream.concat(
                        outputs.stream()
                                .flatMap(output -> output.existing(job.script().name()).stream()),
                        outputs.stream().flatMap(output -> new SparePictures(job, output).list().stream()))
                .forEach(picture ->
                        Label.fingerprintOf(picture).ifPresent(fingerprint -> byFingerprint.put(fingerprint, picture)));
        job.selection().frames().forEach(frame -> {
            Cancellation.check();
            for (OutputPattern output : outputs) {
                String fingerprint =
                        Keys.picture(keys.frame(frame), output.image().orElseThrow());
                Path from = byFingerprint.get(fingerprint);
                Path to = job.fileOf(output, frame);
                if (from != null && !Label.fingerprintOf(to).equals(Optional.of(fingerprint))) {
                    moves.add(new Move(output, from, to, fingerprint));
                }
            }
        });
    }

    /** Returns the images that would move, keyed by destination. */
    Map<Path, Path> standIns() {
        return moves.stream().collect(Collectors.toMap(Move::to, Move::from));
    }

    void carryOut() {
        Set<Path> overwritten = moves.stream().map(Move::to).collect(Collectors.toSet());
        List<Move> safe = moves.stream()
                .map(move -> overwritten.contains(move.from) ? setAside(move) : move)
                .toList();
        for (Move move : safe) {
            Cancellation.check();
            if (Label.current(move.output.image().orElseThrow().seal(), move.from, move.fingerprint)
                    .isPresent()) {
                PartialFile.copy(move.from, move.to);
            }
        }
        moves.stream()
                .collect(Collectors.groupingBy(Move::output, Collectors.mapping(Move::fingerprint, Collectors.toSet())))
                .forEach((output, placed) -> new SparePictures(job, output).delete(placed::contains));
    }

    private Move setAside(Move move) {
        Path spare = new SparePictures(job, move.output).keep(move.from, move.fingerprint);
        return new Move(move.output, spare, move.to, move.fingerprint);
    }
}
