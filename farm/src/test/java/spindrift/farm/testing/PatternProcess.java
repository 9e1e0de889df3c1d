package spindrift.farm.testing;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.LocalWorker;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.source.FrameRenderer;

/** The main class of the tests' child processes. */
public final class PatternProcess {
    private PatternProcess() {}

    /** Returns the command that runs it, with some folders after the class path. */
    public static List<String> command(List<Path> overlays, String... arguments) {
        String classPath = System.getProperty("java.class.path")
                + overlays.stream().map(folder -> ":" + folder).collect(Collectors.joining());
        String java = Path.of(System.getProperty("java.home"), "bin/java").toString();
        return Stream.concat(
                        Stream.of(
                                java,
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "-cp",
                                classPath,
                                PatternProcess.class.getName()),
                        Stream.of(arguments))
                .toList();
    }

    /**
     * With no arguments, serves as a local worker. With {@code hang FOLDER OUTPUT}, starts a render and never finishes it. With
     * {@code render FOLDER OUTPUT...}, renders three frames and prints how many it had to draw.
     */
    public static void main(String[] arguments) {
        if (arguments.length == 0) {
            LocalWorker.serve(System.in, new PrintWriter(System.out), () -> System.exit(0));
            return;
        }
        Path folder = Path.of(arguments[1]);
        RenderJob job =
                PatternJobs.of(folder, PatternFilm.of("a", 3), Arrays.copyOfRange(arguments, 2, arguments.length));
        FrameRenderer renderer = arguments[0].equals("hang")
                ? PatternRenderer.before(state -> Waiting.until("it is killed", () -> false))
                : new PatternRenderer();
        System.out.print(PatternJobs.render(folder, job, renderer).rendered());
    }
}
