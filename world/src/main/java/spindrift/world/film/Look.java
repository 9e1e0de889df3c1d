package spindrift.world.film;

/** A shot's grade over time, apart from its exposure. */
public record Look() {
    public static final Look PLAIN = new Look();
}
