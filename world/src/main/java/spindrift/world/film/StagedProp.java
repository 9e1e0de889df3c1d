package spindrift.world.film;

/** A user's model that does not float. */
public record StagedProp(String name, StagedLooks looks) {}
