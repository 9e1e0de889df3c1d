package spindrift.terrain.island;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import spindrift.core.digest.Default;
import spindrift.core.digest.HashTag;
import spindrift.core.ground.Clearing;

/**
 * The parameters that an island is generated from.
 *
 * @param radiusM the approximate distance from its centre to its coast
 * @param age from 0, uneroded, to 1, deeply eroded
 * @param heightmap the user's own terrain, which replaces the recipe
 * @param clearings a scene's clearings on it, in its local frame, which are applied after it is cooked
 */
@HashTag("IslandSpec")
public record IslandSpec(
        @JsonProperty("seed") long seed,
        @JsonProperty("recipe") Recipe recipe,
        @JsonProperty("biome") Biome biome,
        @JsonProperty("radiusM") double radiusM,
        @JsonProperty("age") double age,
        @JsonProperty("heightmap") Optional<Heightmap> heightmap,
        @JsonProperty("clearings") @Default("NO_CLEARINGS") List<Clearing> clearings) {
    public static final double DEFAULT_AGE = 0.5;

    private static final List<Clearing> NO_CLEARINGS = List.of();

    public IslandSpec {
        clearings = List.copyOf(clearings);
    }

    public IslandSpec(
            long seed, Recipe recipe, Biome biome, double radiusM, double age, Optional<Heightmap> heightmap) {
        this(seed, recipe, biome, radiusM, age, heightmap, NO_CLEARINGS);
    }

    public IslandSpec(long seed, Recipe recipe, Biome biome, double radiusM, double age) {
        this(seed, recipe, biome, radiusM, age, Optional.empty());
    }

    public IslandSpec withClearings(List<Clearing> others) {
        return new IslandSpec(seed, recipe, biome, radiusM, age, heightmap, others);
    }

    /** Returns the island as it is cooked and cached. */
    public IslandSpec uncleared() {
        return withClearings(NO_CLEARINGS);
    }

    /** Returns its recipe's name in scripts, or "heightmap". */
    public String shapeName() {
        return heightmap.isPresent() ? "heightmap" : recipe.name().toLowerCase(Locale.ROOT);
    }

    /** Returns half the side of the square that contains the island and its shelf. */
    public double halfExtentM() {
        return 1.25 * radiusM + 150;
    }
}
