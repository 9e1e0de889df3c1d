package spindrift.cli.scout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.script.value.ScriptValues;
import spindrift.studio.scout.Backdrop;
import spindrift.studio.scout.Lengths;
import spindrift.studio.scout.ScoutQuery;
import spindrift.studio.scout.ScoutQueryParser;
import spindrift.studio.scout.TimeOfDay;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Recipe;
import spindrift.world.query.IslandFilter;

/** The scout's query, given as a sentence, as flags, or as both. A flag overrides the sentence. */
final class QueryOptions {
    @Parameters(paramLabel = "QUESTION", arity = "0..*", description = "In words, as in the examples.")
    List<String> words = new ArrayList<>();

    @Option(names = "--recipe", paramLabel = "R", description = "plain, crescent, isthmus, mesa, atoll, spire or arch.")
    @Nullable
    String recipe;

    @Option(names = "--biome", paramLabel = "B", description = "tropical, temperate, arid, boreal or volcanic.")
    @Nullable
    String biome;

    @Option(names = "--name", paramLabel = "NAME", description = "An island's name, as the atlas gives it.")
    @Nullable
    String name;

    @Option(names = "--near", paramLabel = "X,Z", description = "Where to search from, like 12km,-4km. Default: 0,0.")
    @Nullable
    String near;

    @Option(names = "--within", paramLabel = "D", description = "How far to search. Default: 100km.")
    @Nullable
    String within;

    @Option(names = "--sky", paramLabel = "S", description = "storm or sun (behind it), fog, clear or any.")
    @Nullable
    String sky;

    @Option(
            names = "--light",
            paramLabel = "L",
            description = "sunrise, morning, noon, afternoon, sunset, night or day.")
    @Nullable
    String light;

    @Option(names = "--day", paramLabel = "N", description = "The first day to search. Default: 0.")
    @Nullable
    Long day;

    @Option(names = "--days", paramLabel = "N", description = "How many days to search. Default: 60.")
    @Nullable
    Integer days;

    ScoutQuery query() {
        ScoutQuery parsed = words.isEmpty() ? ScoutQuery.DEFAULT : ScoutQueryParser.parse(String.join(" ", words));
        IslandFilter island = parsed.island();
        return new ScoutQuery(
                new IslandFilter(
                        choice("--recipe", recipe, Recipe.values()).or(island::recipe),
                        choice("--biome", biome, Biome.values()).or(island::biome),
                        Optional.ofNullable(name).or(island::name)),
                near == null ? parsed.nearM() : Lengths.place(near),
                within == null ? parsed.withinM() : Lengths.metres(within),
                choice("--sky", sky, Backdrop.values()).orElse(parsed.backdrop()),
                choice("--light", light, TimeOfDay.values()).orElse(parsed.timeOfDay()),
                day == null ? parsed.firstDay() : day,
                days == null ? parsed.days() : days);
    }

    private static <E extends Enum<E>> Optional<E> choice(String flag, @Nullable String word, E[] constants) {
        return Optional.ofNullable(word).map(given -> ScriptValues.choice(flag, given, List.of(constants)));
    }
}
