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
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/**
 * Measures Spindrift against the time B of a 4K frame of Blender's, and times all from outside, by when files were
 * written. {@code scripts/bench} runs it from the checkout's root, as a single source file.
 */
public final class BlenderBenchmark {
    private static final FrameSize UHD = new FrameSize(3840, 2160);
    private static final FrameSize SMALL = new FrameSize(640, 360);

    /** Leaves ten timed frames, which is from one keyframe of the sky to the next. */
    private static final int DEFAULT_FRAMES = 12;

    private static final int SMALL_FRAMES = 52;
    private static final int MANY_SAMPLES = 4;
    private static final int STILLS = 5;

    /** Planning may take 2 ms, and Java's work for a sample 3, on a machine where Blender's frame takes 11 s. */
    private static final double MAX_PLANNING_MS_EACH_S = 2 / 11.0;

    private static final double MAX_JAVA_MS_EACH_S = 3 / 11.0;

    /** A ship in natural weather, for 3,000 frames. */
    private static final String VOYAGE = """
            film { seed 5 }
            shot('voyage') {
                duration 100.s
                time '15:00'
                ship('tern') { start at: [0, -40], heading: 235, speed: 11.knots }
                camera { follow 'tern', offset: [-27, 4.5, -22]; lookAt 'tern', offset: [0, 7, 0] }
            }
            """;

    private static final int VOYAGE_FRAMES = 3000;
    private static final double MAX_SEA_GB = 2.5;
    private static final double MAX_LAND_GB = 3;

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

    private final Path folder = Path.of("target", "bench").toAbsolutePath();
    private final int frames;
    private boolean allMet = true;

    private BlenderBenchmark(int frames) {
        this.frames = frames;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length > 1 || (arguments.length == 1 && !arguments[0].matches("[3-9]|[1-9]\\d"))) {
            System.err.println("Usage: scripts/bench [FRAMES], with from 3 to 99 frames.");
            System.exit(2);
        }
        BlenderBenchmark benchmark =
                new BlenderBenchmark(arguments.length == 0 ? DEFAULT_FRAMES : Integer.parseInt(arguments[0]));
        delete(benchmark.folder);
        print("On %d cores, with files kept in %s", Runtime.getRuntime().availableProcessors(), benchmark.folder);
        print("%-28s %12s %12s %12s", "", "each frame", "first frame", "peak memory");
        double blenderS = benchmark.largeFrames();
        benchmark.smallFrames(blenderS);
        benchmark.lamps();
        benchmark.starts(blenderS);
        benchmark.javaWork(blenderS);
        System.exit(benchmark.allMet ? 0 : 1);
    }

    /** Measures 4K frames, and returns B in seconds. */
    private double largeFrames() throws IOException, InterruptedException {
        Result sea = ours("open-sea", UHD, frames, 1, List.of());
        double blenderS = blender(1).frameS();
        double cookS = cookSeconds();
        double loadS = cookSeconds();
        Result land = ours("cove", UHD, frames, 1, List.of());
        Result fineSea = ours("open-sea", UHD, frames, MANY_SAMPLES, List.of());
        Result finePeer = blender(MANY_SAMPLES);
        atLeast("B over the open sea's 4K frame", blenderS / sea.frameS(), 5);
        atLeast("Blender's over it, at 4 samples", finePeer.frameS() / fineSea.frameS(), 3);
        atLeast("B over the cove's 4K frame", blenderS / land.frameS(), 3);
        atMost("The open sea's memory in GB", sea.peakGb(), MAX_SEA_GB);
        atMost("The cove's memory in GB", land.peakGb(), MAX_LAND_GB);
        atMost("The cove's cook in seconds", cookS, MAX_COOK_FRAMES * blenderS);
        atMost("Its load in seconds", loadS, cookS / LEAST_LOAD_GAIN);
        allMet &= flip(folder.resolve("open-sea-" + UHD + "-1"), blenderS);
        printSerialShare(sea, UHD, frames);
        return blenderS;
    }

    private void smallFrames(double blenderS) throws IOException, InterruptedException {
        Result sea = ours("open-sea", SMALL, SMALL_FRAMES, 1, List.of());
        Result storm = ours("heavy-weather", SMALL, SMALL_FRAMES, 1, List.of());
        atLeast("B over the open sea's 640x360 frame", blenderS / sea.frameS(), 30);
        atLeast("B over that of heavy weather", blenderS / storm.frameS(), 16);
        printSerialShare(sea, SMALL, SMALL_FRAMES);
    }

    private void lamps() throws IOException, InterruptedException {
        for (FrameSize size : List.of(UHD, SMALL)) {
            atMost("A " + size + " frame with 200 lamps, over one with none", lampsS(200, size) / lampsS(0, size), 2);
        }
    }

    private double lampsS(int lamps, FrameSize size) throws IOException, InterruptedException {
        Path own = folder.resolve("lamps-" + size + "-" + lamps);
        List<String> command = spindrift(
                "render",
                "shot-scripts/sheets/lamps.groovy",
                "--param=lamps=" + lamps,
                "--size=" + size,
                "--frames=0-" + (frames - 1),
                "-o",
                own.resolve("####.png").toString());
        return measure(own, size, frames, command).frameS();
    }

    /** Prints the share of one core's work that more cores cannot share, by Amdahl's law. */
    private void printSerialShare(Result onAll, FrameSize size, int count) throws IOException, InterruptedException {
        double cores = Runtime.getRuntime().availableProcessors();
        double ratio = onAll.frameS()
                / ours("open-sea", size, count, 1, List.of("taskset", "--cpu-list", "0"))
                        .frameS();
        print("The serial share at %s is %.2f.", size, (cores * ratio - 1) / (cores - 1));
    }

    private void starts(double blenderS) throws IOException, InterruptedException {
        double[] stillsS = new double[STILLS];
        for (int i = 0; i < STILLS; i++) {
            Path still = folder.resolve("still").resolve(i + ".png");
            stillsS[i] =
                    seconds("still", spindrift("still", shot("open-sea"), "--size=" + SMALL, "-o", still.toString()));
        }
        Arrays.sort(stillsS);
        atMost("A warm 640x360 still, in B", stillsS[STILLS / 2] / blenderS, 0.4);
        // This also empties the driver's cache of compiled shaders.
        Path empty = folder.resolve("hello");
        List<String> hello = List.of(
                "env",
                "XDG_CACHE_HOME=" + empty,
                "./spindrift",
                "render",
                shot("hello"),
                "--device=software",
                "-o",
                empty.resolve("hello.mp4").toString());
        atMost("hello.groovy from an empty cache, in B", seconds("hello", hello) / blenderS, 8);
    }

    private void javaWork(double blenderS) throws IOException, InterruptedException {
        String voyage =
                Files.writeString(folder.resolve("voyage.groovy"), VOYAGE).toString();
        double framesS = seconds("inspect", spindrift("inspect", voyage))
                - seconds("inspect", spindrift("inspect", voyage, "--frames=0"));
        atMost(
                "Inspecting a frame of a ship in natural weather, in ms",
                1000 * framesS / VOYAGE_FRAMES,
                MAX_PLANNING_MS_EACH_S * blenderS);
        for (String script : List.of("open-sea", "cove", "heavy-weather")) {
            List<String> bench = spindrift("bench", shot(script), "--size=" + SMALL, "--frames=0-1", "--json");
            atMost(
                    "Java's work for a sample of " + script + ", in ms",
                    1000 * numberFrom(bench, "javaEachSample"),
                    MAX_JAVA_MS_EACH_S * blenderS);
        }
    }

    private void atLeast(String what, double value, double limit) {
        print("%s is %.2f. The target is at least %.2f: %s.", what, value, limit, value >= limit ? "met" : "missed");
        allMet &= value >= limit;
    }

    private void atMost(String what, double value, double limit) {
        print("%s is %.2f. The target is at most %.2f: %s.", what, value, limit, value <= limit ? "met" : "missed");
        allMet &= value <= limit;
    }

    private static String shot(String name) {
        return "shot-scripts/shots/" + name + ".groovy";
    }

    private List<String> spindrift(String... arguments) {
        List<String> command = new ArrayList<>(List.of("./spindrift"));
        command.addAll(List.of(arguments));
        command.addAll(List.of("--device=software", "--cache=" + folder.resolve("cache")));
        return command;
    }

    private double seconds(String name, List<String> command) throws IOException, InterruptedException {
        Instant start = Instant.now();
        run(folder.resolve(name), command);
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
    }

    /** Two frames of a moving sea differ everywhere. A copy of one with a patch painted on differs in one place. */
    private static boolean flip(Path folder, double blenderS) throws IOException {
        Path first = folder.resolve("0000.png");
        Frame patched = PngReader.read(first);
        for (int y = 1000; y < 1024; y++) {
            Arrays.fill(patched.rgb(), 3 * (y * UHD.width() + 1000), 3 * (y * UHD.width() + 1024), (byte) 0);
        }
        PngWriter.write(folder.resolve("patched.png"), patched);
        double everywhereS = flipSeconds(first, folder.resolve("0001.png"));
        double patchS = flipSeconds(first, folder.resolve("patched.png"));
        boolean met = everywhereS < MAX_FLIP_FRAMES * blenderS && patchS < everywhereS / 2;
        print(
                "FLIP takes %.2f s on a pair that differs everywhere, and %.2f s on one that differs in a patch. The target is under %.2f s: %s.",
                everywhereS, patchS, MAX_FLIP_FRAMES * blenderS, met ? "met" : "missed");
        return met;
    }

    /** Times FLIP in a fresh process, without the decoding. */
    private static double flipSeconds(Path first, Path second) throws IOException {
        return numberFrom(List.of("./spindrift", "compare", first.toString(), second.toString(), "--json"), "seconds");
    }

    private static double numberFrom(List<String> command, String key) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new JsonMapper().readTree(process.getInputStream()).required(key).asDouble();
    }

    /** The time to get the cove's island from a cache: the first time by cooking it, and then by loading it. */
    private double cookSeconds() {
        Instant start = Instant.now();
        new IslandCooker(IslandCooker.cacheIn(folder.resolve("cache")))
                .island(new IslandSpec(3, Recipe.CRESCENT, Biome.TROPICAL, 350, IslandSpec.DEFAULT_AGE));
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
    }

    /** Renders PNG frames in one process. {@code prefix} comes before the command. */
    private Result ours(String script, FrameSize size, int count, int samples, List<String> prefix)
            throws IOException, InterruptedException {
        Path own = folder.resolve(script + "-" + size + "-" + samples + (prefix.isEmpty() ? "" : "-one-core"));
        List<String> command = new ArrayList<>(prefix);
        command.addAll(spindrift(
                "render",
                shot(script),
                "--size=" + size,
                "--quality=standard",
                "--samples=" + samples,
                "--frames=0-" + (count - 1),
                "-o",
                own.resolve("####.png").toString()));
        return measure(own, size, count, command);
    }

    private Result blender(int samples) throws IOException, InterruptedException {
        Path own = folder.resolve("blender-" + samples);
        return measure(
                own,
                UHD,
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
                        Integer.toString(UHD.width()),
                        Integer.toString(UHD.height()),
                        Integer.toString(frames),
                        Integer.toString(samples),
                        own.toString()));
    }

    private static Result measure(Path folder, FrameSize size, int frames, List<String> command)
            throws IOException, InterruptedException {
        Path peakKib = folder.resolve("peak-kib.txt");
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "--format=%M", "--output=" + peakKib));
        timed.addAll(command);
        Instant start = Instant.now();
        run(folder, timed);
        // Spindrift draws one frame ahead of the one that it saves, so its last file follows with no drawing between.
        int timedFrames = frames - 1;
        DoubleSummaryStatistics writtenS = new DoubleSummaryStatistics();
        for (int frame = 0; frame < timedFrames; frame++) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%04d.png", frame));
            requireSize(file, size);
            writtenS.accept(
                    Duration.between(start, Files.getLastModifiedTime(file).toInstant())
                                    .toMillis()
                            / 1000.0);
        }
        Result result = new Result(
                writtenS.getMin(),
                (writtenS.getMax() - writtenS.getMin()) / (timedFrames - 1),
                Long.parseLong(Files.readString(peakKib).strip()) * 1024 / 1e9);
        print(
                "%-28s %10.3f s %10.1f s %9.2f GB",
                folder.getFileName(), result.frameS(), result.firstFrameS(), result.peakGb());
        return result;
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

    private static void requireSize(Path png, FrameSize wanted) throws IOException {
        ByteBuffer size = ByteBuffer.wrap(Files.readAllBytes(png)).position(PNG_SIZE_OFFSET);
        if (size.getInt() != wanted.width() || size.getInt() != wanted.height()) {
            throw new IOException(png + " is not " + wanted);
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

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
