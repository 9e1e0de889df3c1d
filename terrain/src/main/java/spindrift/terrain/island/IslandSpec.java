package spindrift.terrain.island;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import java.util.Optional;
import spindrift.core.digest.HashTag;

/**
 * The parameters that an island is generated from.
 *
 * @param radiusM the approximate distance from its centre to its coast
 * @param age from 0, uneroded, to 1, deeply eroded
 * @param heightmap the user's own terrain, which replaces the recipe
 */
@HashTag("IslandSpec")
public record IslandSpec(
        @JsonProperty("seed") long seed,
        @JsonProperty("recipe") Recipe recipe,
        @JsonProperty("biome") Biome biome,
        @JsonProperty("radiusM") double radiusM,
        @JsonProperty("age") double age,
        @JsonProperty("heightmap") Optional<Heightmap> heightmap) {
    public static final double DEFAULT_AGE = 0.5;

    public IslandSpec(long seed, Recipe recipe, Biome biome, double radiusM, double age) {
        this(seed, recipe, biome, radiusM, age, Optional.empty());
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
