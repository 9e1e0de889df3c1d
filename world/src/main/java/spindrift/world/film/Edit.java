package spindrift.world.film;

/** How a shot begins and ends. */
public record Edit() {
    public static final Edit CUTS = new Edit();
}
