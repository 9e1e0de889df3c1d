package spindrift.test.benchmark;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times the preview's reload after a camera edit. Its arguments are the preview command, without a script. */
public final class PreviewBenchmark {
    private static final int ROUNDS = 5;
    private static final long SHARPENING_MS = 700;
    private static final int SHOT_FRAMES = 300;

    private static final String SCRIPT = """
            film { seed 3 }
            def eye = [%d, 130, 0]
            shot('sea') {
                duration 10.s
                time '09:30'
                weather { wind 10; clouds 0.3 }
                camera { key 0.s, at: [eye[0], 9, 0], yaw: 235, pitch: -6 }
            }
            shot('island') {
                duration 10.s
                time '09:30'
                weather { wind 6, from: 120; clouds 0.3 }
                island 'cove', recipe: 'crescent', biome: 'tropical', seed: 3, at: [0, -700], radius: 350
                camera { key 0.s, at: eye, lookAt: [0, 20, -700] }
            }
            """;

    private record Cost(double wallS, double cpuS) {}

    private final HttpClient client = HttpClient.newHttpClient();
    private final Path script;
    private final Process preview;
    private final String address;
    private int edition = 1;

    private PreviewBenchmark(Path script, Process preview) throws IOException {
        this.script = script;
        this.preview = preview;
        Matcher url = Pattern.compile("http://\\S+/")
                .matcher(String.valueOf(preview.inputReader().readLine()));
        if (!url.find()) {
            throw new IOException("The preview did not start");
        }
        address = url.group();
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("preview-bench");
        Path script = Files.writeString(folder.resolve("film.groovy"), SCRIPT.formatted(0));
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(script.toString());
        Process preview = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            PreviewBenchmark benchmark = new PreviewBenchmark(script, preview);
            benchmark.ask("film?after=0").get();
            benchmark.measure("sea", 0);
            benchmark.measure("island", SHOT_FRAMES);
        } finally {
            preview.destroy();
            preview.waitFor();
            Files.delete(script);
            Files.delete(folder);
        }
    }

    private void measure(String shot, int first) throws Exception {
        report(shot, "first draft", List.of(cost(() -> picture("draft", first).get())));
        report(
                shot,
                "first true frame",
                List.of(cost(() -> picture("true", first).get())));
        List<Cost> idle = new ArrayList<>();
        List<Cost> again = new ArrayList<>();
        List<Cost> scrub = new ArrayList<>();
        List<Cost> busy = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            idle.add(cost(() -> edit(first)));
            again.add(cost(() -> picture("true", first).get()));
        }
        for (int round = ROUNDS; round > 0; round--) {
            int frame = first + round * SHOT_FRAMES / (ROUNDS + 1);
            scrub.add(cost(() -> picture("draft", frame).get()));
            CompletableFuture<?> sharpening = picture("true", frame);
            Thread.sleep(SHARPENING_MS);
            busy.add(cost(() -> edit(frame)));
            sharpening.get();
        }
        report(shot, "save to draft", idle);
        report(shot, "then to true frame", again);
        report(shot, "scrub to draft", scrub);
        report(shot, "save while sharpening", busy);
    }

    private Object edit(int frame) throws Exception {
        Path saved = Files.writeString(script.resolveSibling("film.tmp"), SCRIPT.formatted(edition));
        Files.move(saved, script, StandardCopyOption.ATOMIC_MOVE);
        ask("film?after=" + edition++).get();
        if (picture("draft", frame).get().statusCode() != 200) {
            throw new IOException("The edit gave no picture");
        }
        return saved;
    }

    private CompletableFuture<HttpResponse<byte[]>> picture(String kind, int frame) {
        return ask(kind + "?edition=" + edition + "&frame=" + frame);
    }

    private CompletableFuture<HttpResponse<byte[]>> ask(String question) {
        return client.sendAsync(
                HttpRequest.newBuilder(URI.create(address + question)).build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    private Cost cost(Callable<?> work) throws Exception {
        double startCpuS = cpuS();
        long startNanos = System.nanoTime();
        work.call();
        return new Cost((System.nanoTime() - startNanos) / 1e9, cpuS() - startCpuS);
    }

    private double cpuS() {
        return preview.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    private static void report(String shot, String what, List<Cost> costs) {
        double[] wallS = costs.stream().mapToDouble(Cost::wallS).sorted().toArray();
        double[] cpuS = costs.stream().mapToDouble(Cost::cpuS).sorted().toArray();
        int middle = costs.size() / 2;
        int worst = costs.size() - 1;
        System.out.printf(
                Locale.ROOT,
                "%-7s %-22s median %5.2f s, worst %5.2f s; of CPU %5.2f s and %5.2f s%n",
                shot,
                what,
                wallS[middle],
                wallS[worst],
                cpuS[middle],
                cpuS[worst]);
    }
}
