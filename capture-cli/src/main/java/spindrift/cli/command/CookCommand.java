package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.Json;
import spindrift.cli.terminal.UnitFormat;
import spindrift.film.source.Selection;
import spindrift.world.source.IslandPrebaker;
import spindrift.world.source.IslandPrebaker.NeededIsland;
import spindrift.world.source.WorldSource;

/** Cooks a script's islands ahead of its render. */
@Command(
        name = "cook",
        description = "Cook a script's islands into the cache, ahead of a render.",
        footer = {"  spindrift cook film.groovy", "  spindrift cook film.groovy --shot cove --cache /srv/spindrift"})
final class CookCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        Selection selection = options.load(script);
        List<NeededIsland> needed = WorldSource.partOf(selection.source())
                .map(world -> IslandPrebaker.islandsOf(world, selection.frames().filter(world::has)))
                .orElse(List.of());
        IslandPrebaker prebaker = new IslandPrebaker(options.device().cacheFolder(), DeviceOptions.watcher(terminal));
        ArrayNode islands = Json.object().arrayNode();
        int cooked = 0;

        for (NeededIsland island : needed) {
            boolean missing = prebaker.cookIfMissing(island.spec());
            cooked += missing ? 1 : 0;
            FrameJson.put(islands.addObject(), island.name(), island.spec()).put("cooked", missing);
        }
        int reused = needed.size() - cooked;
        String count = UnitFormat.counted(cooked, "island");
        String line = String.format(
                Locale.ROOT, "Cooked %s, and found %d in the cache, in %.1f s.", count, reused, terminal.seconds());
        return succeed(List.of(needed.isEmpty() ? "The script has no islands to cook." : line), keys -> {
            keys.put("cooked", needed.size() - reused).put("reused", reused);
            keys.put("seconds", terminal.seconds()).set("islands", islands);
        });
    }
}
