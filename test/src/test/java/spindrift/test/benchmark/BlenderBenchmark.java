package spindrift.test.benchmark;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.frame.Frame;
import spindrift.terrain.cook.Cook;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/**
 * Renders 4K PNG frames of a sea and of an island with Spindrift, and of a sea with Blender, and times all from outside, by when their files
 * were written. {@code scripts/bench} runs it from the checkout's root, as a single source file.
 */
public final class BlenderBenchmark {
    private static final int WIDTH = 3840;
    private static final int HEIGHT = 2160;
    private static final int DEFAULT_FRAMES = 10;
    private static final double MAX_TIME_RATIO = 0.5;
    private static final double MAX_MEMORY_GB = 2.5;

    /** A cook may take 30 s on a machine where Blender's frame takes 7. */
    private static final double MAX_COOK_FRAMES = 30 / 7.0;

    /** And FLIP 1.5 s. */
    private static final double MAX_FLIP_FRAMES = 1.5 / 7;

    private static final double LEAST_LOAD_GAIN = 10;
    /** Where a PNG's width and height stand. */
    private static final int PNG_SIZE_OFFSET = 16;

    /**
     * @param firstFrameS from starting the program to its first file
     * @param frameS the mean time from one file to the next
     */
    private record Result(double firstFrameS, double frameS, double peakGb) {}

    private BlenderBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length > 1 || (arguments.length == 1 && !arguments[0].matches("[3-9]|[1-9]\\d"))) {
            System.err.println("Usage: scripts/bench [FRAMES], with from 3 to 99 frames.");
            System.exit(2);
        }
        int frames = arguments.length == 0 ? DEFAULT_FRAMES : Integer.parseInt(arguments[0]);
        Path folder = Path.of("target", "bench").toAbsolutePath();
        delete(folder);
        Result ours = measure(folder.resolve("open-sea"), frames, spindrift(folder, "open-sea", frames));
        double cookS = cookSeconds(folder);
        double loadS = cookSeconds(folder);
        Result land = measure(folder.resolve("cove"), frames, spindrift(folder, "cove", frames));
        Result theirs = measure(folder.resolve("blender"), frames, blender(folder.resolve("blender"), frames));

        double ratio = ours.frameS() / theirs.frameS();
        boolean met = ratio <= MAX_TIME_RATIO && ours.peakGb() < MAX_MEMORY_GB;
        boolean landMet = land.frameS() <= theirs.frameS()
                && cookS < MAX_COOK_FRAMES * theirs.frameS()
                && cookS >= LEAST_LOAD_GAIN * loadS;
        print(
                "%d frames at %dx%d on %d cores, kept in %s",
                frames, WIDTH, HEIGHT, Runtime.getRuntime().availableProcessors(), folder);
        print("%-10s %12s %12s %12s", "", "each frame", "first frame", "peak memory");
        print("Open sea", ours);
        print("Cove", land);
        print("Blender", theirs);
        print(
                "Time ratio %.2f. The aim is at most %.2f, in under %.1f GB: %s.",
                ratio, MAX_TIME_RATIO, MAX_MEMORY_GB, met ? "met" : "missed");
        print(
                "The cove's ratio is %.2f. It cooks in %.1f s and loads in %.2f s. The aims are at most 1, under %.0f s, and %.0f times as fast: %s.",
                land.frameS() / theirs.frameS(),
                cookS,
                loadS,
                MAX_COOK_FRAMES * theirs.frameS(),
                LEAST_LOAD_GAIN,
                landMet ? "met" : "missed");
        System.exit(flip(folder.resolve("open-sea"), theirs.frameS()) && met && landMet ? 0 : 1);
    }

    /** Two frames of a moving sea differ everywhere. A copy of one with a patch painted on differs in one place. */
    private static boolean flip(Path folder, double blenderS) throws IOException {
        Path first = folder.resolve("0000.png");
        Frame patched = PngReader.read(first);
        for (int y = 1000; y < 1024; y++) {
            Arrays.fill(patched.rgb(), 3 * (y * WIDTH + 1000), 3 * (y * WIDTH + 1024), (byte) 0);
        }
        PngWriter.write(folder.resolve("patched.png"), patched);
        double everywhereS = flipSeconds(first, folder.resolve("0001.png"));
        double patchS = flipSeconds(first, folder.resolve("patched.png"));
        boolean met = everywhereS < MAX_FLIP_FRAMES * blenderS && patchS < everywhereS / 2;
        print(
                "FLIP takes %.2f s on a pair that differs everywhere, and %.2f s on one that differs in a patch. The aim is under %.2f s: %s.",
                everywhereS, patchS, MAX_FLIP_FRAMES * blenderS, met ? "met" : "missed");
        return met;
    }

    /** After decoding, in a fresh process. */
    private static double flipSeconds(Path first, Path second) throws IOException {
        Process compare =
                new ProcessBuilder("./spindrift", "compare", first.toString(), second.toString(), "--json").start();
        return new JsonMapper()
                .readTree(compare.getInputStream())
                .required("seconds")
                .asDouble();
    }

    /** The time to get the cove's island from a cache: the first time by cooking it, and then by loading it. */
    private static double cookSeconds(Path folder) {
        Instant start = Instant.now();
        new Cook(Cook.cacheIn(folder.resolve("cache")))
                .island(new IslandSpec(3, Recipe.CRESCENT, Biome.TROPICAL, 350, IslandSpec.USUAL_AGE));
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
    }

    private static List<String> spindrift(Path folder, String script, int frames) {
        return List.of(
                "./spindrift",
                "render",
                "shot-scripts/shots/" + script + ".groovy",
                "--size=" + WIDTH + "x" + HEIGHT,
                "--quality=standard",
                "--device=software",
                "--frames=0-" + (frames - 1),
                "--cache=" + folder.resolve("cache"),
                "-o",
                folder.resolve(script).resolve("####.png").toString());
    }

    private static List<String> blender(Path folder, int frames) {
        return List.of(
                "xvfb-run",
                "--auto-servernum",
                "blender",
                "--background",
                "--python-exit-code",
                "1",
                "--python",
                "test/src/test/blender/open_sea.py",
                "--",
                Integer.toString(WIDTH),
                Integer.toString(HEIGHT),
                Integer.toString(frames),
                folder.toString());
    }

    private static Result measure(Path folder, int frames, List<String> command)
            throws IOException, InterruptedException {
        Path log = Files.createDirectories(folder).resolve("log.txt");
        Path peakKib = folder.resolve("peak-kib.txt");
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "--format=%M", "--output=" + peakKib));
        timed.addAll(command);
        System.err.println("Running " + folder.getFileName());
        Instant start = Instant.now();
        Process process = new ProcessBuilder(timed)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            System.err.println(Files.readString(log) + folder.getFileName() + " failed, so nothing was measured.");
            System.exit(3);
        }
        // Spindrift draws one frame ahead of the one that it saves, so its last file follows with no drawing between.
        int timedFrames = frames - 1;
        DoubleSummaryStatistics writtenS = new DoubleSummaryStatistics();
        for (int frame = 0; frame < timedFrames; frame++) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%04d.png", frame));
            requireFullSize(file);
            writtenS.accept(
                    Duration.between(start, Files.getLastModifiedTime(file).toInstant())
                                    .toMillis()
                            / 1000.0);
        }
        return new Result(
                writtenS.getMin(),
                (writtenS.getMax() - writtenS.getMin()) / (timedFrames - 1),
                Long.parseLong(Files.readString(peakKib).strip()) * 1024 / 1e9);
    }

    private static void requireFullSize(Path png) throws IOException {
        ByteBuffer size = ByteBuffer.wrap(Files.readAllBytes(png)).position(PNG_SIZE_OFFSET);
        if (size.getInt() != WIDTH || size.getInt() != HEIGHT) {
            throw new IOException(png + " is not " + WIDTH + "x" + HEIGHT);
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }

    private static void print(String name, Result result) {
        print("%-10s %10.2f s %10.1f s %9.2f GB", name, result.frameS(), result.firstFrameS(), result.peakGb());
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
