package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.options.CacheOptions;
import spindrift.cli.options.Values;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Json;
import spindrift.cli.terminal.Terminal;
import spindrift.cli.terminal.Units;
import spindrift.engine.error.BadInputException;
import spindrift.farm.stock.Part;
import spindrift.farm.stock.Stock;
import spindrift.farm.store.Store;

/** Reports and prunes the cache, or a farm's store. */
@Command(
        name = "cache",
        description = "Say what the cache or a farm's store holds, and prune it.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  spindrift cache",
            "  spindrift cache --prune --max-size 5G",
            "  spindrift cache --store /mnt/farm --prune --older-than 14d"
        })
final class CacheCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--prune", description = "Delete the least recently used. A running job's files are spared.")
    boolean prune;

    @Option(
            names = "--max-size",
            paramLabel = "SIZE",
            description = "What to prune to, like 500M or 20G. 0 empties it.")
    @Nullable
    String maxSize;

    @Option(
            names = "--older-than",
            paramLabel = "AGE",
            description = "Prune what was last used this long ago, like 12h or 30d.")
    @Nullable
    String olderThan;

    @Option(names = "--store", paramLabel = "DIR", description = "A farm's store, in place of the cache.")
    @Nullable
    Path store;

    @Mixin
    CacheOptions cache = new CacheOptions();

    CacheCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Optional<Store> farm = Optional.ofNullable(store).map(Store::existing);
        Stock stock = farm.map(Store::stock).orElseGet(() -> new Stock(cache.folder(), Part.OF_A_CACHE));
        Stock.Amount gone = pruned(stock, farm);
        List<String> lines = new ArrayList<>(List.of(stock.root().toString()));
        ObjectNode parts = Json.object();
        Map<String, Stock.Amount> amounts = new LinkedHashMap<>();
        stock.parts().forEach(part -> amounts.put(part.folder(), stock.amountOf(part)));
        farm.ifPresent(shared -> amounts.put("assets", shared.assetAmount()));
        amounts.forEach((name, amount) -> {
            lines.add(row(name, amount));
            put(parts.putObject(name), amount);
        });
        Stock.Amount total = amounts.values().stream().reduce(Stock.Amount.NONE, Stock.Amount::plus);
        lines.add(row("in all", total));
        if (prune) {
            lines.add(row("pruned", gone));
        }
        List<String> running = stock.running();
        if (!running.isEmpty()) {
            lines.add("Whatever was used since these began is spared: " + String.join(", ", running) + ".");
        }
        terminal.result(lines, keys -> {
            put(keys.put("folder", stock.root().toString()), total).set("parts", parts);
            put(keys.putObject("pruned"), gone);
            running.forEach(keys.putArray("running")::add);
        });
        return ExitCode.DONE;
    }

    private Stock.Amount pruned(Stock stock, Optional<Store> farm) {
        boolean limited = maxSize != null || olderThan != null;
        if (limited && !prune) {
            throw new BadInputException(
                    "--max-size and --older-than do nothing without --prune. Add it, or leave them out.");
        }
        if (prune && !limited && store != null) {
            throw new BadInputException("Say how far to prune the store, with --max-size or --older-than.");
        }
        if (!limited) {
            return prune
                    ? new Stock(stock.root(), List.of(Part.SEGMENTS))
                            .prune(CacheOptions.segmentLimitBytes(), Instant.MIN)
                    : Stock.Amount.NONE;
        }
        long mostBytes = maxSize == null ? Long.MAX_VALUE : Values.bytes(maxSize);
        Instant usedBefore = olderThan == null ? Instant.MIN : Instant.now().minus(Values.duration(olderThan));
        return farm.map(shared ->
                        stock.prune(mostBytes, usedBefore, shared.assetAmount().bytes(), shared::pruneAssets))
                .orElseGet(() -> stock.prune(mostBytes, usedBefore));
    }

    private static String row(String name, Stock.Amount amount) {
        return String.format(Locale.ROOT, "  %-9s %8d %10s", name, amount.count(), Units.bytes(amount.bytes()));
    }

    private static ObjectNode put(ObjectNode keys, Stock.Amount amount) {
        return keys.put("count", amount.count()).put("bytes", amount.bytes());
    }
}
