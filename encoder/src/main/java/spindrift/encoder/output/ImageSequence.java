package spindrift.encoder.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.FrameSize;

/** Numbered PNG files of one size, with none missing. */
public final class ImageSequence {
    private static final int MAX_GAPS_NAMED = 10;

    private final OutputPattern pattern;
    private final long[] frames;
    private final FrameSize size;

    private ImageSequence(OutputPattern pattern, long[] frames) {
        this.pattern = pattern;
        this.frames = frames;
        Path first = pattern.resolve(frames[0]);
        size = PngReader.size(first);
        for (long frame : frames) {
            FrameSize other = PngReader.size(pattern.resolve(frame));
            if (!other.equals(size)) {
                throw new BadInputException("Frame " + frame + " (" + pattern.resolve(frame) + ") is " + other
                        + ", and " + first + " is " + size + ". Render every frame at one size.");
            }
        }
    }

    /** Every frame from the lowest number on disk to the highest. */
    public static ImageSequence find(OutputPattern pattern) {
        long[] found = list(pattern);
        return of(pattern, found, LongStream.rangeClosed(found[0], found[found.length - 1]));
    }

    /** The given frames, of which there is at least one. */
    public static ImageSequence find(OutputPattern pattern, LongStream wanted) {
        return of(pattern, list(pattern), wanted);
    }

    private static ImageSequence of(OutputPattern pattern, long[] found, LongStream wanted) {
        LongStream.Builder present = LongStream.builder();
        List<Long> missing = new ArrayList<>();
        PrimitiveIterator.OfLong frames = wanted.iterator();
        while (frames.hasNext() && missing.size() <= MAX_GAPS_NAMED) {
            long frame = frames.nextLong();
            if (Arrays.binarySearch(found, frame) >= 0) {
                present.add(frame);
            } else {
                missing.add(frame);
            }
        }
        if (!missing.isEmpty()) {
            String numbers =
                    missing.stream().limit(MAX_GAPS_NAMED).map(String::valueOf).collect(Collectors.joining(", "));
            throw new BadInputException("The sequence lacks " + (missing.size() == 1 ? "frame " : "frames ") + numbers
                    + (missing.size() > MAX_GAPS_NAMED ? " and more" : "") + ": there is no "
                    + pattern.resolve(missing.get(0)) + ". Render what is missing, or choose frames with --frames.");
        }
        return new ImageSequence(pattern, present.build().toArray());
    }

    private static long[] list(OutputPattern pattern) {
        if (!pattern.numbered() || pattern.named()) {
            throw new BadInputException(
                    "'" + pattern + "' is not a sequence of frames. Write the files' name with #### for"
                            + " the number, in quotes, as in 'frames/f.####.png'.");
        }
        Path folder = pattern.resolve(0).resolveSibling(".");
        try (Stream<Path> files = Files.list(folder)) {
            long[] found = files.flatMapToLong(
                            file -> pattern.frameOf(file.getFileName().toString()).stream())
                    .sorted()
                    .toArray();
            if (found.length == 0) {
                throw new BadInputException("No file matches '" + pattern
                        + "'. Check the name, and that it has one # for" + " each digit.");
            }
            return found;
        } catch (IOException e) {
            throw FileFaults.reading(folder.normalize(), e);
        }
    }

    public FrameSize size() {
        return size;
    }

    public int frameCount() {
        return frames.length;
    }

    /** Reads the frames, with deep pictures if asked, into a sink and finishes it. {@code progress} runs after each frame. */
    public void playInto(FrameSink sink, boolean deep, Runnable progress) {
        for (long frame : frames) {
            Picture picture = PngReader.picture(pattern.resolve(frame));
            sink.accept(frame, deep ? picture.deepFrame() : picture.frame());
            progress.run();
        }
        sink.finish();
    }
}
