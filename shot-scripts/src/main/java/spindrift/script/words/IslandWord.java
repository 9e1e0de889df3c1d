package spindrift.script.words;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.script.value.Arguments;
import spindrift.script.value.HeightmapFile;
import spindrift.script.value.ScriptValues;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Heightmap;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.world.scene.IslandPlacement;

/** Parses the arguments of {@code island}. */
final class IslandWord {
    private static final Limit ISLAND_RADIUS = new Limit("An island's radius", 60, 1200, " m");
    private static final Limit ISLAND_AGE = new Limit("An island's age", 0, 1, "");
    private static final Limit HEIGHTMAP_HEIGHT = new Limit("A heightmap's height", 1, 1200, " m");
    private static final double DEFAULT_RADIUS_M = 350;
    private static final double DEFAULT_HEIGHT_PER_RADIUS = 0.3;

    /** {@code height:} may equal the radius, and a peak may stand a little above it. */
    private static final double MAX_HEIGHT_PER_RADIUS = 1.1;

    /** The number of default seeds, kept small so that one is easy to copy from {@code inspect}. */
    private static final long DEFAULT_SEEDS = 1_000_000;

    private IslandWord() {}

    static IslandPlacement read(String name, Map<String, ?> named) {
        Names.check("An island's name", name);
        Arguments arguments = new Arguments(
                "island", named, "recipe", "biome", "seed", "at", "radius", "age", "heightmap", "height", "levels");
        if (named.containsKey("heightmap") && named.containsKey("recipe")) {
            throw new BadInputException("'recipe:' and 'heightmap:' both give the island's shape. Give only one.");
        }
        if (named.containsKey("height") && !named.containsKey("heightmap")) {
            throw new BadInputException(
                    "'height:' scales a 'heightmap:', and a recipe's height follows its radius. Remove it.");
        }
        if (named.containsKey("levels") && !named.containsKey("heightmap")) {
            throw new BadInputException(
                    "'levels:' names samples of a 'heightmap:', and this island has none. Remove it.");
        }
        double radiusM =
                arguments.number("radius", Measure.LENGTH, ISLAND_RADIUS).orElse(DEFAULT_RADIUS_M);
        Optional<Heightmap> heightmap =
                arguments.optional("heightmap", IslandWord::file).map(file -> terrain(file, arguments, radiusM));
        double defaultAge = heightmap.isPresent() ? 0 : IslandSpec.DEFAULT_AGE;
        long defaultSeed = Math.floorMod(Hash.of(0, Names.normalised(name)), DEFAULT_SEEDS);
        long seed = arguments.optional("seed", ScriptValues::whole).orElse(defaultSeed);
        Recipe recipe = recipeOf(arguments).orElse(Recipe.PLAIN);
        Biome biome = biomeOf(arguments).orElse(Biome.TROPICAL);
        double age = arguments.number("age", Measure.PLAIN, ISLAND_AGE).orElse(defaultAge);
        IslandSpec spec = new IslandSpec(seed, recipe, biome, radiusM, age, heightmap);
        return new IslandPlacement(
                name, spec, arguments.optional("at", ScriptValues::seaPosition).orElse(Vec2.ZERO));
    }

    static Optional<Recipe> recipeOf(Arguments arguments) {
        return arguments.optional("recipe").map(value -> value.choice(Recipe.class));
    }

    static Optional<Biome> biomeOf(Arguments arguments) {
        return arguments.optional("biome").map(value -> value.choice(Biome.class));
    }

    static Path file(String subject, Object value) {
        try {
            return Evaluation.current().resolve(ScriptValues.text(subject, value));
        } catch (InvalidPathException e) {
            throw new BadInputException(subject + " is not a path: " + e.getReason() + ". Check its spelling.", e);
        }
    }

    private static Heightmap terrain(Path file, Arguments arguments, double radiusM) {
        double heightM = heightM(arguments, radiusM);
        Optional<HeightmapFile.Levels> levels = arguments.optional("levels", HeightmapFile.Levels::of);
        Evaluation evaluation = Evaluation.current();
        HeightmapFile source = evaluation.read(file, HeightmapFile.class, HeightmapFile::read);
        Heightmap terrain = evaluation.untimed(() -> source.terrain(levels, heightM));
        if (terrain.heightM() > MAX_HEIGHT_PER_RADIUS * radiusM) {
            throw new BadInputException("The heightmap " + file
                    + " has samples above the second of its 'levels:', and would rise to "
                    + Limit.format(terrain.heightM()) + " m, which is over the island's radius. Raise that level.");
        }
        return terrain;
    }

    private static double heightM(Arguments arguments, double radiusM) {
        double heightM = arguments
                .number("height", Measure.LENGTH, HEIGHTMAP_HEIGHT)
                .orElse(DEFAULT_HEIGHT_PER_RADIUS * radiusM);
        if (heightM > radiusM) {
            throw new BadInputException("A heightmap's height must be at most the island's radius, "
                    + Limit.format(radiusM) + " m, not " + Limit.format(heightM) + ". Lower it, or raise 'radius:'.");
        }
        return heightM;
    }
}
