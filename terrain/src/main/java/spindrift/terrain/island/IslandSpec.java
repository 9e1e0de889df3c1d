package spindrift.terrain.island;

import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import java.util.Optional;

/**
 * Everything that an island is made from.
 *
 * @param radiusM about how far its coast lies from its middle
 * @param age from 0, as it was raised, to 1, deeply eroded
 * @param heightmap the user's own terrain, which takes the recipe's place
 */
@HashTag("IslandSpec")
public record IslandSpec(@JsonProperty("seed") long seed, @JsonProperty("recipe") Recipe recipe, @JsonProperty("biome") Biome biome, @JsonProperty("radiusM") double radiusM, @JsonProperty("age") double age, @JsonProperty("heightmap") Optional<Heightmap> heightmap) {
    public static final double USUAL_AGE = 0.5;

    public IslandSpec(long seed, Recipe recipe, Biome biome, double radiusM, double age) {
        this(seed, recipe, biome, radiusM, age, Optional.empty());
    }

    /** Its recipe as a script spells it, or "heightmap". */
    public String shapeName() {
        return heightmap.isPresent() ? "heightmap" : recipe.name().toLowerCase(Locale.ROOT);
    }

    /** Half the side of the square that holds all of it, with its shelf. */
    public double reachM() {
        return 1.25 * radiusM + 150;
    }
}
