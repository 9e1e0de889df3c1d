package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Json;
import spindrift.cli.terminal.Terminal;
import spindrift.film.source.Selection;
import spindrift.world.source.IslandPrebaker;
import spindrift.world.source.WorldSource;

/** Cooks a script's islands ahead of its render. */
@Command(
        name = "cook",
        description = "Cook a script's islands into the cache, ahead of a render.",
        footer = {"  spindrift cook film.groovy", "  spindrift cook film.groovy --shot cove --cache /srv/spindrift"})
final class CookCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Mixin
    ScriptOptions options = new ScriptOptions();

    CookCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Selection selection = options.load(script);
        List<IslandPrebaker.NeededIsland> needed =
                IslandPrebaker.islandsOf(WorldSource.of(selection.source()), selection.frames());
        IslandPrebaker prebaker = new IslandPrebaker(options.device().cacheFolder(), DeviceOptions.watcher(terminal));
        ArrayNode islands = Json.object().arrayNode();
        int cooked = 0;
        for (IslandPrebaker.NeededIsland island : needed) {
            boolean fresh = prebaker.cookIfMissing(island.spec());
            FrameJson.put(islands.addObject(), island.name(), island.spec()).put("cooked", fresh);
            cooked += fresh ? 1 : 0;
        }
        report(cooked, needed.size() - cooked, islands);
        return ExitCode.DONE;
    }

    private void report(int cooked, int reused, ArrayNode islands) {
        String summary = islands.isEmpty()
                ? "The script has no islands to cook."
                : String.format(
                        Locale.ROOT,
                        "Cooked %d %s, and found %d in the cache, in %.1f s.",
                        cooked,
                        cooked == 1 ? "island" : "islands",
                        reused,
                        terminal.seconds());
        terminal.result(
                List.of(summary),
                keys -> keys.put("cooked", cooked)
                        .put("reused", reused)
                        .put("seconds", terminal.seconds())
                        .set("islands", islands));
    }
}
