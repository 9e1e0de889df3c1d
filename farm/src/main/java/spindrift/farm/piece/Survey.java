package spindrift.farm.piece;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import spindrift.encoder.file.Seal;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.video.Encoding;
import spindrift.engine.error.Cancellation;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.RenderJob;

/**
 * Checks which of a job's artifacts are already stored and intact, and creates render tasks for the others.
 *
 * @param force whether to ignore stored artifacts
 * @param inVideos for each encoding, the frames that are in finished videos and need no segment
 * @param watched frames whose pixels the caller wants, even if all their artifacts are stored
 */
public record Survey(
        RenderJob job,
        Keys keys,
        Shelf shelf,
        boolean force,
        Map<Encoding, Map<Long, Pixels>> inVideos,
        LongPredicate watched) {
    public Survey(RenderJob job, Keys keys, Shelf shelf, boolean force) {
        this(job, keys, shelf, force, Map.of(), frame -> false);
    }

    /** Returns a planner that reuses whatever is stored by now. */
    public Survey again() {
        return new Survey(job, keys, shelf, false, inVideos, watched);
    }

    public Plan plan(Chunk chunk) {
        List<Order> orders = new ArrayList<>();
        List<Finished> kept = new ArrayList<>();
        for (Chunk unit : chunk.units(job)) {
            Order order = orderFor(unit, kept);
            if (!order.steps().isEmpty()) {
                orders.add(order);
            }
        }
        return new Plan(chunk, orders, kept);
    }

    /** Returns the task for one unit, and adds its reused frames to {@code kept}. */
    private Order orderFor(Chunk unit, List<Finished> kept) {
        List<Long> frames = unit.frames(job.selection()).boxed().toList();
        List<Order.Segment> segments = new ArrayList<>();
        Optional<List<Pixels>> encoded = Optional.empty();
        for (Encoding encoding : job.encodings()) {
            String fingerprint = keys.segment(unit, encoding);
            Order.Segment segment = new Order.Segment(shelf.segment(fingerprint), fingerprint, encoding);
            Optional<List<Pixels>> found = encoded(segment, frames);
            if (found.isPresent()) {
                encoded = found;
            } else {
                segments.add(segment);
            }
        }
        List<Order.Step> steps = new ArrayList<>();
        for (int index = 0; index < frames.size(); index++) {
            Cancellation.check();
            long frame = frames.get(index);
            Found found = look(frame);
            Set<ImageFormat> needs = new LinkedHashSet<>();
            segments.forEach(
                    segment -> needs.add(new ImageFormat(segment.encoding().passes())));
            found.stale.forEach(target -> needs.add(target.format()));
            if (watched.test(frame)) {
                needs.add(ImageFormat.PNG);
            }
            Order.Step step = new Order.Step(frame, keys.frame(frame), found.sourcesOf(needs), found.stale);
            if (!needs.isEmpty()) {
                steps.add(step);
            }
            if (needs.isEmpty() || !step.sources().isEmpty()) {
                Optional<Pixels> pixels = found.pixels.isPresent() || encoded.isEmpty()
                        ? found.pixels
                        : Optional.of(encoded.get().get(index));
                pixels.ifPresent(known -> kept.add(new Finished(frame, step.fingerprint(), known)));
            }
        }
        return new Order(steps, segments);
    }

    /** Returns a task that writes nothing, and only loads or renders one frame. */
    public Order watching(long frame) {
        List<Order.Picture> sources = look(frame).sourcesOf(Set.of(ImageFormat.PNG));
        return new Order(List.of(new Order.Step(frame, keys.frame(frame), sources, List.of())), List.of());
    }

    private Optional<List<Pixels>> encoded(Order.Segment segment, List<Long> frames) {
        Map<Long, Pixels> finished = inVideos.getOrDefault(segment.encoding(), Map.of());
        if (finished.containsKey(frames.get(0))) {
            return Optional.of(frames.stream().map(finished::get).toList());
        }
        return current(segment.file(), () -> Label.current(Seal.MP4, segment.file(), segment.fingerprint()))
                .map(Label::frames);
    }

    /** A frame's current and stale images, with its pixel hash if any is current. */
    private record Found(List<Order.Picture> current, List<Order.Picture> stale, Optional<Pixels> pixels) {
        /** Returns a source image for each needed format, or none if any is missing. Only PNGs are read back. */
        List<Order.Picture> sourcesOf(Set<ImageFormat> needs) {
            List<Order.Picture> sources = needs.stream()
                    .filter(need -> !need.exr())
                    .flatMap(need -> current.stream()
                            .filter(picture -> picture.format().equals(need))
                            .limit(1))
                    .toList();
            return sources.size() == needs.size() ? sources : List.of();
        }
    }

    private Found look(long frame) {
        String fingerprint = keys.frame(frame);
        Optional<Pixels> pixels = Optional.empty();
        List<Order.Picture> current = new ArrayList<>();
        List<Order.Picture> stale = new ArrayList<>();
        for (Order.Picture picture : shelf.pictures(frame, fingerprint)) {
            Optional<Label> label = current(picture.file(), () -> picture.current(fingerprint));
            if (label.isPresent()) {
                current.add(picture);
                pixels = Optional.of(label.get().frames().get(0));
            } else {
                stale.add(picture);
            }
        }
        return new Found(current, stale, pixels);
    }

    private Optional<Label> current(Path piece, Supplier<Optional<Label>> check) {
        Optional<Label> label = force ? Optional.empty() : check.get();
        label.ifPresent(found -> shelf.keep(piece));
        return label;
    }
}
