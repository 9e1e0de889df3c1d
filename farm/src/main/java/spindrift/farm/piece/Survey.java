package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import spindrift.encoder.file.Seal;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;

/**
 * Finds which of a job's pieces are current and whole, and orders the rest.
 *
 * @param force whether to take none of them for current
 * @param inVideos frames that are in finished videos, and need no segment
 * @param watched frames whose pixels the caller wants, even if they are in every piece already
 */
public record Survey(
        RenderJob job, Keys keys, Shelf shelf, boolean force, Map<Long, Pixels> inVideos, LongPredicate watched) {
    public Survey(RenderJob job, Keys keys, Shelf shelf, boolean force) {
        this(job, keys, shelf, force, Map.of(), frame -> false);
    }

    /** The same, taking what is on the shelf by now. */
    public Survey again() {
        return new Survey(job, keys, shelf, false, inVideos, watched);
    }

    public Plan plan(Chunk chunk) {
        List<Order> orders = new ArrayList<>();
        List<Finished> kept = new ArrayList<>();
        for (Chunk unit : chunk.units(job)) {
            List<Long> frames = unit.frames(job.selection()).boxed().toList();
            Optional<List<Pixels>> encoded = job.hasVideo() ? encoded(unit, frames) : Optional.empty();
            Optional<Order.Segment> segment = Optional.of(unit)
                    .filter(wanted -> job.hasVideo() && encoded.isEmpty())
                    .map(keys::segment)
                    .map(fingerprint -> new Order.Segment(shelf.segment(fingerprint), fingerprint));
            List<Order.Step> steps = new ArrayList<>();
            for (int index = 0; index < frames.size(); index++) {
                Interrupts.check();
                Found found = look(frames.get(index));
                Order.Step step = found.step;
                boolean needed = segment.isPresent() || !step.targets().isEmpty() || watched.test(step.frame());
                if (needed) {
                    steps.add(step);
                }
                int place = index;
                found.pixels
                        .or(() -> encoded.filter(all -> !needed).map(all -> all.get(place)))
                        .ifPresent(pixels -> kept.add(new Finished(step.frame(), step.fingerprint(), pixels)));
            }
            if (!steps.isEmpty()) {
                orders.add(new Order(steps, segment));
            }
        }
        return new Plan(chunk, orders, kept);
    }

    /** An order that only gets a frame's pixels, as cheaply as it can. */
    public Order watching(long frame) {
        Order.Step step = look(frame).step;
        return new Order(
                List.of(new Order.Step(frame, step.fingerprint(), step.source(), List.of())), Optional.empty());
    }

    private Optional<List<Pixels>> encoded(Chunk segment, List<Long> frames) {
        if (inVideos.containsKey(segment.first())) {
            return Optional.of(frames.stream().map(inVideos::get).toList());
        }
        String fingerprint = keys.segment(segment);
        return current(Seal.MP4, shelf.segment(fingerprint), fingerprint).map(Label::frames);
    }

    /** A frame's step, and its pixels if some picture of it is current. */
    private record Found(Order.Step step, Optional<Pixels> pixels) {}

    private Found look(long frame) {
        String fingerprint = keys.frame(frame);
        Optional<Path> source = Optional.empty();
        Optional<Pixels> pixels = Optional.empty();
        List<Path> targets = new ArrayList<>();
        for (Path picture : shelf.pictures(frame, fingerprint)) {
            Optional<Label> label = current(Seal.PNG, picture, fingerprint);
            if (label.isPresent()) {
                source = Optional.of(picture);
                pixels = Optional.of(label.get().frames().get(0));
            } else {
                targets.add(picture);
            }
        }
        return new Found(new Order.Step(frame, fingerprint, source, targets), pixels);
    }

    private Optional<Label> current(Seal seal, Path piece, String fingerprint) {
        Optional<Label> label = force ? Optional.empty() : Label.current(seal, piece, fingerprint);
        label.ifPresent(found -> shelf.keep(piece));
        return label;
    }
}
