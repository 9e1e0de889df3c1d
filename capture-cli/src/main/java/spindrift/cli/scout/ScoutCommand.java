package spindrift.cli.scout;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.Progress;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.Cancellation;
import spindrift.studio.scout.Lengths;
import spindrift.studio.scout.Scout;
import spindrift.studio.scout.ScoutMatch;
import spindrift.studio.scout.ScoutQuery;
import spindrift.studio.scout.ScoutResult;
import spindrift.studio.scout.ScoutScript;
import spindrift.world.query.NamedIsland;
import spindrift.world.source.DeviceRenderer;

/** The {@code scout} command, which finds places and times to film and writes a script for each. */
@Command(
        name = "scout",
        description = "Find an island under a certain sky, with thumbnails and ready shots.",
        footer = {
            "  spindrift scout 'an atoll within 50 km with a storm behind it near sunset'",
            "  spindrift scout 'a boreal spire within 300 km in fog at dawn' --seed 7",
            "  spindrift scout --recipe arch --sky sun --light sunset --no-thumbnails"
        })
public final class ScoutCommand extends TerminalCommand {
    private static final int MAX_RESULTS = 50;

    @Mixin
    QueryOptions queryOptions = new QueryOptions();

    @Option(names = "--seed", paramLabel = "N", description = "The world. Default: 1, as in a script.")
    long seed = 1;

    @Option(names = "--count", paramLabel = "N", description = "The most results. Default: 3.")
    int count = 3;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "For scripts and thumbnails. Default: spindrift-scout.")
    Path folder = Path.of("spindrift-scout");

    @Option(names = "--no-thumbnails", description = "Write only the scripts, which needs no device.")
    boolean noThumbnails;

    @Option(names = "--size", paramLabel = "WxH", description = "Of a thumbnail. Default: 640x360.")
    FrameSize size = new FrameSize(640, 360);

    @Mixin
    DeviceOptions device = new DeviceOptions();

    @Override
    public Integer call() {
        if (count < 1 || count > MAX_RESULTS) {
            throw new BadInputException("--count must be from 1 to " + MAX_RESULTS + ", not " + count + ".");
        }
        ScoutQuery query = queryOptions.query();
        Scout scout = new Scout(seed);
        List<ScoutResult> written = scout.find(query, count).stream()
                .map(match -> ScoutResult.write(folder, seed, match))
                .toList();
        List<ScoutResult> results = noThumbnails || written.isEmpty() ? written : withThumbnails(written);
        List<String> advice = results.isEmpty() ? scout.suggestions(query) : List.of();
        List<String> lines = new ArrayList<>();
        lines.add((results.isEmpty() ? "No match in seed " : "Seed ") + seed + ": " + query.sentence() + ".");
        advice.forEach(sentence -> lines.add("  " + sentence));
        for (int index = 0; index < results.size(); index++) {
            lines.addAll(describe(index + 1, results.get(index), query));
        }
        return succeed(lines, keys -> {
            keys.put("seed", seed).put("question", query.sentence()).put("seconds", terminal.seconds());
            ArrayNode rows = keys.putArray("results");
            results.forEach(result -> put(rows.addObject(), result, query));
            advice.forEach(keys.putArray("loosen")::add);
        });
    }

    private List<ScoutResult> withThumbnails(List<ScoutResult> results) {
        RenderSettings settings = RenderSettings.of(size, Quality.STANDARD);
        try (DeviceRenderer renderer = device.open(terminal)) {
            Progress progress = terminal.progress("Rendering", results.size());
            return results.stream()
                    .map(result -> result.withThumbnail(state -> {
                        Cancellation.check();
                        Frame frame = renderer.submit(state, settings).await();
                        progress.advance();
                        return frame;
                    }))
                    .toList();
        }
    }

    private static List<String> describe(int rank, ScoutResult result, ScoutQuery query) {
        ScoutMatch match = result.match();
        return List.of(
                "",
                rank + ". " + match.headline() + ", "
                        + Lengths.km(match.island().distanceM(query.nearM())) + " km away.",
                "   " + match.sky(),
                "   " + ScoutScript.locationLine(match) + "; " + ScoutScript.timeLine(match),
                "   " + result.script()
                        + result.thumbnail().map(file -> "  " + file).orElse(""));
    }

    private static void put(ObjectNode row, ScoutResult result, ScoutQuery query) {
        ScoutMatch match = result.match();
        NamedIsland island = match.island();
        row.put("name", island.name())
                .put("recipe", island.spec().shapeName())
                .put("biome", island.biomeName())
                .put("radius", island.spec().radiusM())
                .put("distance", island.distanceM(query.nearM()))
                .put("day", match.moment().day())
                .put("time", match.moment().clock())
                .put("score", match.score())
                .put("script", result.script().toString())
                .put("thumbnail", result.thumbnail().map(Path::toString).orElse(null));
        row.putArray("location").add(island.centreM().x()).add(island.centreM().z());
        row.putNull("storm");
        match.storm()
                .ifPresent(cell -> row.putObject("storm")
                        .put("strength", cell.intensity())
                        .putArray("at")
                        .add(cell.centreM().x())
                        .add(cell.centreM().z()));
    }
}
