package spindrift.world.film;

/** What runs through the whole film: its music and its burn-in. */
public record Mastering() {
    public static final Mastering NONE = new Mastering();
}
