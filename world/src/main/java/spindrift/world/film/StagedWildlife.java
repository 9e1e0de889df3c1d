package spindrift.world.film;

/** Some animals. */
public record StagedWildlife(String name) {}
