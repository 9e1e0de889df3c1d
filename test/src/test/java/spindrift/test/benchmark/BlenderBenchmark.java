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
import spindrift.core.frame.Frame;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.terrain.cook.IslandCooker;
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
    private static final int MANY_SAMPLES = 4;
    private static final double LEAST_SEA_GAIN = 3;
    private static final double LEAST_LAND_GAIN = 1.3;
    private static final double MAX_SEA_GB = 2.5;
    private static final double MAX_LAND_GB = 3;

    /** A warm still may take 10 s on a machine where Blender's frame takes 7. */
    private static final double MAX_STILL_FRAMES = 10 / 7.0;

    /** A cook may take 30 s on a machine where Blender's frame takes 7. */
    private static final double MAX_COOK_FRAMES = 30 / 7.0;

    /** FLIP may take 1.5 s on a machine where Blender's frame takes 7. */
    private static final double MAX_FLIP_FRAMES = 1.5 / 7;

    private static final double LEAST_LOAD_GAIN = 10;
    /** The offset of the width and height in a PNG file. */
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
        Result sea = ours(folder, "open-sea", frames, 1);
        Result peer = blender(folder, frames, 1);
        Result fineSea = ours(folder, "open-sea", frames, MANY_SAMPLES);
        Result finePeer = blender(folder, frames, MANY_SAMPLES);
        double cookS = cookSeconds(folder);
        double loadS = cookSeconds(folder);
        Result land = ours(folder, "cove", frames, 1);
        double stillS = stillSeconds(folder);
        print(
                "%d frames at %dx%d on %d cores, kept in %s",
                frames, WIDTH, HEIGHT, Runtime.getRuntime().availableProcessors(), folder);
        print("%-22s %12s %12s %12s", "", "each frame", "first frame", "peak memory");
        print("Open sea", sea);
        print("Open sea, 4 samples", fineSea);
        print("Cove", land);
        print("Blender", peer);
        print("Blender, 4 samples", finePeer);
        List<Boolean> met = List.of(
                atLeast("The open sea's gain on Blender", peer.frameS() / sea.frameS(), LEAST_SEA_GAIN),
                atLeast("The same at 4 samples", finePeer.frameS() / fineSea.frameS(), LEAST_SEA_GAIN),
                atLeast("The cove's gain", peer.frameS() / land.frameS(), LEAST_LAND_GAIN),
                atMost("The open sea's memory in GB", sea.peakGb(), MAX_SEA_GB),
                atMost("The cove's memory in GB", land.peakGb(), MAX_LAND_GB),
                atMost("A warm 640x360 still in seconds", stillS, MAX_STILL_FRAMES * peer.frameS()),
                atMost("The cove's cook in seconds", cookS, MAX_COOK_FRAMES * peer.frameS()),
                atMost("Its load in seconds", loadS, cookS / LEAST_LOAD_GAIN),
                flip(folder.resolve("open-sea-1"), peer.frameS()));
        System.exit(met.contains(false) ? 1 : 0);
    }

    private static boolean atLeast(String what, double value, double limit) {
        print("%s is %.2f. The aim is at least %.2f: %s.", what, value, limit, value >= limit ? "met" : "missed");
        return value >= limit;
    }

    private static boolean atMost(String what, double value, double limit) {
        print("%s is %.2f. The aim is at most %.2f: %s.", what, value, limit, value <= limit ? "met" : "missed");
        return value <= limit;
    }

    /** Times a still, from command to file. The first run warms the driver's shader cache for this size. */
    private static double stillSeconds(Path folder) throws IOException, InterruptedException {
        Instant start = Instant.now();
        for (String name : List.of("cold.png", "warm.png")) {
            start = Instant.now();
            run(
                    folder.resolve("still"),
                    List.of(
                            "./spindrift",
                            "still",
                            "shot-scripts/shots/open-sea.groovy",
                            "--size=640x360",
                            "--device=software",
                            "--cache=" + folder.resolve("cache"),
                            "-o",
                            folder.resolve("still").resolve(name).toString()));
        }
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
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

    /** Times FLIP in a fresh process, without the decoding. */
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
        new IslandCooker(IslandCooker.cacheIn(folder.resolve("cache")))
                .island(new IslandSpec(3, Recipe.CRESCENT, Biome.TROPICAL, 350, IslandSpec.DEFAULT_AGE));
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
    }

    private static Result ours(Path folder, String script, int frames, int samples)
            throws IOException, InterruptedException {
        Path own = folder.resolve(script + "-" + samples);
        return measure(
                own,
                frames,
                List.of(
                        "./spindrift",
                        "render",
                        "shot-scripts/shots/" + script + ".groovy",
                        "--size=" + WIDTH + "x" + HEIGHT,
                        "--quality=standard",
                        "--samples=" + samples,
                        "--device=software",
                        "--frames=0-" + (frames - 1),
                        "--cache=" + folder.resolve("cache"),
                        "-o",
                        own.resolve("####.png").toString()));
    }

    private static Result blender(Path folder, int frames, int samples) throws IOException, InterruptedException {
        Path own = folder.resolve("blender-" + samples);
        return measure(
                own,
                frames,
                List.of(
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
                        Integer.toString(samples),
                        own.toString()));
    }

    private static Result measure(Path folder, int frames, List<String> command)
            throws IOException, InterruptedException {
        Path peakKib = folder.resolve("peak-kib.txt");
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "--format=%M", "--output=" + peakKib));
        timed.addAll(command);
        System.err.println("Running " + folder.getFileName());
        Instant start = Instant.now();
        run(folder, timed);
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

    private static void run(Path folder, List<String> command) throws IOException, InterruptedException {
        Path log = Files.createDirectories(folder).resolve("log.txt");
        if (new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor()
                != 0) {
            System.err.println(Files.readString(log) + folder.getFileName() + " failed, so nothing was measured.");
            System.exit(3);
        }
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
        print("%-22s %10.2f s %10.1f s %9.2f GB", name, result.frameS(), result.firstFrameS(), result.peakGb());
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
