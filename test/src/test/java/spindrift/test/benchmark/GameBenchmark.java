package spindrift.test.benchmark;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.task.TaskListener;
import spindrift.encoder.image.PngReader;
import spindrift.games.protocol.Drawing;
import spindrift.games.session.GameHost;
import spindrift.games.session.GameSession;
import spindrift.games.survey.GameEngines;
import spindrift.games.take.Take;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;

/**
 * Measures what filming the two example games costs, as ratios within one run. {@code scripts/game-bench} runs it, with
 * the parts to run: {@code overhead}, {@code movie-maker} and {@code memory}.
 */
public final class GameBenchmark {
    private static final Path FOLDER = Path.of("target/game-bench").toAbsolutePath();
    private static final Path CACHE = FOLDER.resolve("cache");
    private static final GameHost HOST = new GameHost(CACHE, DeviceChoice.AUTO, TaskListener.NONE);
    private static final FrameSize FULL_HD = new FrameSize(1920, 1080);
    private static final Map<String, String> GAMES = new TreeMap<>(Map.of(
            "three.js",
                    "web '" + Path.of("examples/web/game").toAbsolutePath() + "'; packages '"
                            + Path.of("examples/web/node_modules").toAbsolutePath() + "'",
            "Godot", "godot '" + Path.of("examples/godot/game").toAbsolutePath() + "'"));

    private static final int WARM_UP_FRAMES = 10;
    private static final int TIMED_FRAMES = 40;
    private static final int MOVIE_FRAMES = 150;
    private static final int MEMORY_FRAMES = 3000;
    private static final double MOST_OVERHEAD = 0.15;
    private static final double MOST_GROWTH = 0.1;

    private GameBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<String> parts = arguments.length > 0 ? List.of(arguments) : List.of("overhead", "movie-maker", "memory");
        boolean passed = true;
        for (String game : parts.contains("overhead") ? GAMES.keySet() : Set.<String>of()) {
            passed &= overhead(game);
        }
        if (parts.contains("movie-maker")) {
            passed &= movieMaker();
        }
        for (String game : parts.contains("memory") ? GAMES.keySet() : Set.<String>of()) {
            passed &= memory(game);
        }
        System.exit(passed ? 0 : 1);
    }

    /** Writes a script that shows every tick from the game's own camera, as the game would by itself. */
    private static Path script(String game, int frames, FrameSize size) throws IOException {
        Files.createDirectories(FOLDER);
        return Files.writeString(
                FOLDER.resolve("film.groovy"),
                String.format(Locale.ROOT, """
                film { size %d, %d }
                game('g') { %s }
                shot('a', game: 'g') { tickRate 30; duration %d.frames }
                """, size.width(), size.height(), GAMES.get(game), frames));
    }

    /**
     * Runs the game three times side by side, tick by tick: with no drawing, drawing, and captured. The game's own time
     * is the second less the first, so that the protocol, and even the game's logic, count against the capture.
     */
    private static boolean overhead(String game) throws IOException {
        Take take = ScriptLoader.takes(script(game, 1, FULL_HD), Overrides.NONE, file -> {}, CACHE)
                .byName()
                .get("a");
        double idleS = 0;
        double drawnS = 0;
        double capturedS = 0;
        try (GameSession idle = GameEngines.start(take, FULL_HD, false, HOST);
                GameSession drawn = GameEngines.start(take, FULL_HD, false, HOST);
                GameSession captured = GameEngines.start(take, FULL_HD, false, HOST)) {
            for (int frame = -WARM_UP_FRAMES; frame < TIMED_FRAMES; frame++) {
                double share = frame < 0 ? 0 : 1.0 / TIMED_FRAMES;
                idleS += share * seconds(() -> idle.step(Drawing.NONE, Optional.empty()));
                drawnS += share * seconds(() -> drawn.step(Drawing.FULL, Optional.empty()));
                capturedS += share * seconds(() -> captured.frameOf(captured.step(Drawing.SHOW, Optional.empty())));
            }
        }
        double added = capturedS / (drawnS - idleS) - 1;
        print(
                "%s at 1080p: drawing takes %.3f s, and a captured frame %.3f s. Capture adds %.1f%%. The aim is under %.0f%%.",
                game, drawnS - idleS, capturedS, 100 * added, 100 * MOST_OVERHEAD);
        return added < MOST_OVERHEAD;
    }

    /** Times two whole commands that write the same frames and sound. The project is imported for both beforehand. */
    private static boolean movieMaker() throws Exception {
        Path project = FOLDER.resolve("project");
        Path frames = FOLDER.resolve("frames");
        for (Path old : List.of(project, frames)) {
            FileUtils.deleteDirectory(old.toFile());
        }
        Files.createDirectories(frames);
        FileUtils.copyDirectory(new File("examples/godot/game"), project.toFile());
        Files.writeString(
                project.resolve("override.cfg"),
                "[display]\nwindow/size/window_width_override=1920\nwindow/size/window_height_override=1080\n");
        String godot = System.getenv().getOrDefault("SPINDRIFT_GODOT", "godot");
        finish(start(godot, "--headless", "--path", project, "--import"));
        IntFunction<Runnable> movie = count -> () -> finish(start(
                "xvfb-run",
                "-a",
                "-s",
                "-screen 0 1920x1080x24",
                godot,
                "--path",
                project,
                "--fixed-fps",
                30,
                "--quit-after",
                count,
                "--write-movie",
                frames.resolve("movie.png")));
        movie.apply(2).run();
        finish(render(script("Godot", 2, FULL_HD), frames.resolve("ours.####.png")));
        Path script = script("Godot", MOVIE_FRAMES, FULL_HD);
        double theirsS = seconds(movie.apply(MOVIE_FRAMES));
        double oursS = seconds(
                () -> finish(render(script, frames.resolve("ours.####.png"), "-o", frames.resolve("ours.wav"))));
        Frame theirs = PngReader.read(frames.resolve(String.format(Locale.ROOT, "movie%08d.png", MOVIE_FRAMES - 1)));
        if (!theirs.size().equals(FULL_HD)) {
            throw new IllegalStateException("Movie Maker wrote " + theirs.size());
        }
        print(
                "Godot, %d PNG files at 1080p and a WAV: Movie Maker takes %.1f s, and Spindrift %.1f s, so it is %.2f times as fast.",
                MOVIE_FRAMES, theirsS, oursS, theirsS / oursS);
        return oursS <= theirsS;
    }

    /** Compares the peak memory of the command and all its processes in the second sixth of a render, and in the last. */
    private static boolean memory(String game) throws Exception {
        Path frames = FOLDER.resolve("frames");
        FileUtils.deleteDirectory(frames.toFile());
        Process render = render(script(game, MEMORY_FRAMES, new FrameSize(320, 180)), frames.resolve("####.png"));
        long[] peaksKb = new long[7];
        while (!render.waitFor(1, TimeUnit.SECONDS)) {
            int sixth = 6
                    * Objects.requireNonNullElse(
                                    frames.toFile().list((folder, name) -> name.matches("\\d+\\.png")), new String[0])
                            .length
                    / MEMORY_FRAMES;
            long nowKb = Stream.concat(Stream.of(render.toHandle()), render.descendants())
                    .mapToLong(GameBenchmark::proportionalKb)
                    .sum();
            peaksKb[sixth] = Math.max(peaksKb[sixth], nowKb);
        }
        finish(render);
        double growth = (double) peaksKb[5] / peaksKb[1] - 1;
        print(
                "%s, %d frames: %d MB in frames 500-1000, and %d MB in the last 500. It grows by %.1f%%. The aim is under %.0f%%.",
                game, MEMORY_FRAMES, peaksKb[1] / 1000, peaksKb[5] / 1000, 100 * growth, 100 * MOST_GROWTH);
        return growth < MOST_GROWTH;
    }

    /** Returns a process's memory, with shared pages divided among those that share them. */
    private static long proportionalKb(ProcessHandle process) {
        try {
            Matcher size = Pattern.compile("(?m)^Pss:\\s+(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/smaps_rollup")));
            return size.find() ? Long.parseLong(size.group(1)) : 0;
        } catch (IOException ended) {
            return 0;
        }
    }

    private static Process render(Path script, Path output, Object... more) {
        return start(Stream.concat(
                        Stream.of("./spindrift", "render", script, "--cache", CACHE, "--force", "-o", output),
                        Stream.of(more))
                .toArray());
    }

    private static Process start(Object... words) {
        try {
            return new ProcessBuilder(Stream.of(words).map(String::valueOf).toList())
                    .redirectErrorStream(true)
                    .redirectOutput(FOLDER.resolve("log").toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void finish(Process process) {
        if (process.onExit().join().exitValue() != 0) {
            throw new IllegalStateException("A command failed. See " + FOLDER.resolve("log"));
        }
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
