package spindrift.farm.line;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import spindrift.encoder.file.Seal;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Pass;
import spindrift.farm.piece.Label;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Pixels;

/**
 * A frame loaded from stored images in place of rendering it. If only a 16-bit image was needed, the 8-bit image is
 * rounded from it, and differs from the one that {@code pixels} describes.
 */
record KeptFrame(Frame frame, Pixels pixels) {
    /** Loads a step's frame. Returns empty if the step has no source images, or one has changed since planning. */
    static Optional<KeptFrame> read(Order.Step step) {
        KeptFrame kept = null;
        Map<Pass, short[]> passes = new EnumMap<>(Pass.class);
        for (Order.Picture source : step.sources()) {
            Optional<Label> label = source.current(step.fingerprint());
            if (label.isEmpty()) {
                return Optional.empty();
            }
            Pixels known = label.get().frames().get(0);
            Picture stored = PngReader.picture(source.file());
            boolean plain = source.format().equals(ImageFormat.PNG);
            boolean unchanged = plain
                    ? Pixels.of(stored.frame()).hash().equals(known.hash())
                    : Label.claimed(Seal.PNG, source.file()).equals(label);
            if (!unchanged) {
                return Optional.empty();
            }
            if (!plain) {
                passes.put(Pass.DEEP, stored.deepFrame().pass(Pass.DEEP).orElseThrow());
            }
            byte[] rgb = plain || kept == null ? stored.frame().rgb() : kept.frame.rgb();
            kept = new KeptFrame(
                    new Frame(stored.frame().size(), rgb, known.nonFinite().orElse(null), passes), known);
        }
        return Optional.ofNullable(kept);
    }
}
