package spindrift.world.query;

import java.util.Locale;
import java.util.Optional;
import spindrift.core.limit.Names;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/** The criteria of an island search. An empty criterion matches any island. */
public record IslandFilter(Optional<Recipe> recipe, Optional<Biome> biome, Optional<String> name) {
    public static final IslandFilter ANY = new IslandFilter(Optional.empty(), Optional.empty(), Optional.empty());

    /** Returns whether an island meets the criteria. Names are compared ignoring case. */
    public boolean matches(NamedIsland island) {
        IslandSpec spec = island.spec();
        String own = Names.normalised(island.name());
        return (recipe.isEmpty() || (spec.heightmap().isEmpty() && spec.recipe() == recipe.get()))
                && (biome.isEmpty() || spec.biome() == biome.get())
                && (name.isEmpty() || Names.normalised(name.get()).equalsIgnoreCase(own));
    }

    /** Returns a description such as "tropical atoll" or "island named Kalanui", with no article. */
    public String description() {
        String shape = recipe.map(wanted -> wanted == Recipe.PLAIN ? "plain island" : wanted.name())
                .orElse("island");
        return (biome.map(wanted -> wanted.name() + " ").orElse("") + shape).toLowerCase(Locale.ROOT)
                + name.map(wanted -> " named " + wanted).orElse("");
    }
}
