package spindrift.world.film;

/** A shot's shutter and aperture. */
public record Optics() {
    public static final Optics PINHOLE = new Optics();
}
