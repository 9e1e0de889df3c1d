package spindrift.test.benchmark;

import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Renders a day in 720 small frames, and finds the largest step in brightness between two neighbours that have no
 * lightning. {@code scripts/soak} runs it from the checkout's root, as a single source file.
 */
public final class TimeLapseSoak {
    private static final String SCRIPT = "shot-scripts/shots/day.groovy";

    /** In levels of mean luma, out of 255. */
    private static final double LARGEST_STEP = 8;

    private TimeLapseSoak() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("target", "soak"));
        Path states = folder.resolve("states.jsonl");
        spindrift(states, arguments, "inspect", SCRIPT);
        spindrift(
                folder.resolve("render.txt"),
                arguments,
                ("render " + SCRIPT + " --size 160x90 --quality draft -o " + folder.resolve("###.png")).split(" ", -1));

        List<String> frames = Files.readAllLines(states);
        double largest = 0;
        int worst = 0;
        int compared = 0;
        for (int frame = 1; frame < frames.size(); frame++) {
            if (unlit(frames.get(frame - 1)) && unlit(frames.get(frame))) {
                double step = Math.abs(luma(folder, frame) - luma(folder, frame - 1));
                worst = step > largest ? frame : worst;
                largest = Math.max(largest, step);
                compared++;
            }
        }
        boolean met = compared > frames.size() / 2 && largest <= LARGEST_STEP;
        System.out.printf(
                Locale.ROOT,
                "Over %d pairs of frames in %s, the largest step is %.1f levels, into frame %d. The limit is %.0f: %s.%n",
                compared,
                folder,
                largest,
                worst,
                LARGEST_STEP,
                met ? "met" : "missed");
        System.exit(met ? 0 : 1);
    }

    private static void spindrift(Path output, String[] extra, String... words)
            throws IOException, InterruptedException {
        List<String> command = Stream.of(new String[] {"./spindrift"}, words, extra)
                .flatMap(Arrays::stream)
                .toList();
        int code = new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        if (code != 0) {
            System.exit(code);
        }
    }

    private static boolean unlit(String state) {
        return state.contains("\"bolts\":0,");
    }

    private static double luma(Path folder, int frame) throws IOException {
        Raster raster = ImageIO.read(folder.resolve(String.format(Locale.ROOT, "%03d.png", frame))
                        .toFile())
                .getRaster();
        int[] rgb = raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
        double sum = 0;
        for (int i = 0; i < rgb.length; i += 3) {
            sum += 0.2126 * rgb[i] + 0.7152 * rgb[i + 1] + 0.0722 * rgb[i + 2];
        }
        return 3 * sum / rgb.length;
    }
}
