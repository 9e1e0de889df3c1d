package spindrift.studio.scout;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Recipe;
import spindrift.world.query.IslandFilter;

/** Parses a scout query in English. It is strict: every word must be understood, and no part may repeat. */
public final class ScoutQueryParser {
    private static final String RECIPES = alternatives(Recipe.values());
    private static final String BIOMES = alternatives(Biome.values());

    /** The accepted grammar as help text, with a line for each part. */
    public static final List<String> GRAMMAR = List.of(
            "a [BIOME] RECIPE|island [named NAME], and then any of the last four lines",
            "BIOME: " + BIOMES.replace("|", ", "),
            "RECIPE: " + RECIPES.replace("|", ", "),
            "within 40 km [of 12 km, -4 km]",
            "with a storm behind it | with the sun behind it | in fog | under a clear sky",
            "near sunrise|noon|sunset | in the morning|afternoon | at night",
            "in the next 10 days, from day 3");

    private record Clause(String part, Pattern pattern, BiFunction<ScoutQuery, Matcher, ScoutQuery> meaning) {
        Clause(String part, String words, BiFunction<ScoutQuery, Matcher, ScoutQuery> meaning) {
            this(part, Pattern.compile("(?:" + words + ")(?:,? and |,? |$)", Pattern.CASE_INSENSITIVE), meaning);
        }
    }

    private static final Clause SUBJECT = new Clause(
            "island",
            "(?:(?:an?|any|the) )?(?:(" + BIOMES + ") )?(?:(" + RECIPES
                    + ")(?: island)?|island)(?: (?:named|called) (\\p{L}+))?",
            (query, words) -> query.withIsland(new IslandFilter(
                    group(words, 2).map(word -> Recipe.valueOf(word.toUpperCase(Locale.ROOT))),
                    group(words, 1).map(word -> Biome.valueOf(word.toUpperCase(Locale.ROOT))),
                    group(words, 3))));

    private static final List<Clause> CLAUSES = List.of(
            new Clause(
                    "distance",
                    "within (" + Lengths.LENGTH + ")(?: of (" + Lengths.PLACE + "))?",
                    (query, words) -> query.withPlace(
                            group(words, 2).map(Lengths::place).orElse(query.nearM()), Lengths.metres(words.group(1)))),
            backdrop(Backdrop.STORM, "(?:with )?a (?:thunder)?storm behind(?: it)?"),
            backdrop(Backdrop.SUN, "(?:with )?the sun behind(?: it)?"),
            backdrop(Backdrop.FOG, "in (?:the )?(?:fog|mist)"),
            backdrop(Backdrop.CLEAR, "under a clear sky|in clear weather"),
            light(TimeOfDay.SUNRISE, "(?:near|at|around) (?:sunrise|dawn)"),
            light(TimeOfDay.MORNING, "in the morning"),
            light(TimeOfDay.NOON, "(?:near|at|around) (?:noon|midday)"),
            light(TimeOfDay.AFTERNOON, "in the afternoon"),
            light(TimeOfDay.SUNSET, "(?:near|at|around) (?:sunset|dusk)"),
            light(TimeOfDay.NIGHT, "(?:at|by) night"),
            new Clause(
                    "number of days",
                    "in the (?:next|first) (\\d{1,6}) days?",
                    (query, words) -> query.withDays(query.firstDay(), Integer.parseInt(words.group(1)))),
            new Clause(
                    "first day",
                    "from day (-?\\d{1,6})",
                    (query, words) -> query.withDays(Long.parseLong(words.group(1)), query.days())));

    private ScoutQueryParser() {}

    /** Parses a sentence. Omitted parts default to those of {@link ScoutQuery#DEFAULT}. */
    public static ScoutQuery parse(String sentence) {
        String rest = sentence.strip().replaceAll("\\s+", " ").replaceFirst(" ?[.?!]$", "");
        ScoutQuery query = ScoutQuery.DEFAULT;
        Set<String> asked = new HashSet<>();
        do {
            Clause clause = next(rest, asked.isEmpty() ? List.of(SUBJECT) : CLAUSES);
            Matcher words = clause.pattern.matcher(rest);
            if (!words.lookingAt() || !asked.add(clause.part)) {
                throw new BadInputException(
                        "The question gives the " + clause.part + " twice, again at '" + rest + "'. Keep one.");
            }
            query = clause.meaning.apply(query, words);
            rest = rest.substring(words.end());
        } while (!rest.isEmpty());
        return query;
    }

    private static Clause next(String rest, List<Clause> clauses) {
        return clauses.stream()
                .filter(clause -> clause.pattern.matcher(rest).lookingAt())
                .findFirst()
                .orElseThrow(() -> new BadInputException("The question is not understood from '" + rest
                        + "'. Build it from these parts:\n  " + String.join("\n  ", GRAMMAR)));
    }

    private static Clause backdrop(Backdrop backdrop, String words) {
        return new Clause("sky", words, (query, found) -> query.withSky(backdrop, query.timeOfDay()));
    }

    private static Clause light(TimeOfDay light, String words) {
        return new Clause("time of day", words, (query, found) -> query.withSky(query.backdrop(), light));
    }

    private static Optional<String> group(Matcher words, int number) {
        return Optional.ofNullable(words.group(number));
    }

    private static String alternatives(Enum<?>[] constants) {
        return Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining("|"));
    }
}
