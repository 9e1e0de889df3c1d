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
import spindrift.core.file.PartialFile;
import spindrift.core.task.Cancellation;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.artifact.ArtifactKeys;
import spindrift.farm.artifact.ArtifactMetadata;
import spindrift.farm.artifact.SpareImages;
import spindrift.farm.job.RenderJob;

/** Finds and moves current images that have the wrong names, as after an edit that shifts frames or renames a shot. */
final class ImageRenumberer {
    private record Move(OutputPattern output, Path from, Path to, String fingerprint) {}

    private final RenderJob job;
    private final List<Move> moves = new ArrayList<>();

    ImageRenumberer(RenderJob job, ArtifactKeys keys) {
        this.job = job;
        List<OutputPattern> outputs = job.sequences();
        Map<String, Path> byFingerprint = new HashMap<>();
        Stream.concat(
                        outputs.stream()
                                .flatMap(output -> output.existing(job.script().name()).stream()),
                        outputs.stream().flatMap(output -> new SpareImages(job, output).list().stream()))
                .forEach(image -> ArtifactMetadata.fingerprintOf(image)
                        .ifPresent(fingerprint -> byFingerprint.put(fingerprint, image)));
        job.selection().frames().forEach(frame -> {
            Cancellation.check();
            for (OutputPattern output : outputs) {
                String fingerprint =
                        ArtifactKeys.image(keys.frame(frame), output.image().orElseThrow());
                Path from = byFingerprint.get(fingerprint);
                Path to = job.fileOf(output, frame);
                if (from != null && !ArtifactMetadata.fingerprintOf(to).equals(Optional.of(fingerprint))) {
                    moves.add(new Move(output, from, to, fingerprint));
                }
            }
        });
    }

    /** Returns the images that would move, keyed by destination. */
    Map<Path, Path> plannedMoves() {
        return moves.stream().collect(Collectors.toMap(Move::to, Move::from));
    }

    void apply() {
        Set<Path> overwritten = moves.stream().map(Move::to).collect(Collectors.toSet());
        List<Move> safe = moves.stream()
                .map(move -> overwritten.contains(move.from) ? setAside(move) : move)
                .toList();
        for (Move move : safe) {
            Cancellation.check();
            if (ArtifactMetadata.readIfCurrent(move.output.image().orElseThrow().trailer(), move.from, move.fingerprint)
                    .isPresent()) {
                PartialFile.copy(move.from, move.to);
            }
        }
        moves.stream()
                .collect(Collectors.groupingBy(Move::output, Collectors.mapping(Move::fingerprint, Collectors.toSet())))
                .forEach((output, placed) -> new SpareImages(job, output).delete(placed::contains));
    }

    private Move setAside(Move move) {
        Path spare = new SpareImages(job, move.output).keep(move.from, move.fingerprint);
        return new Move(move.output, spare, move.to, move.fingerprint);
    }
}
