package spindrift.world.film;

/** The text and pictures that lie over a shot. */
public record Titles() {
    public static final Titles NONE = new Titles();
}
