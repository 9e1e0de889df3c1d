package spindrift.terrain.island;

/** The climates of islands, each with its own palette and plants. */
public enum Biome {
    TROPICAL(1),
    TEMPERATE(0.8),
    ARID(0.15),
    BOREAL(0.65),
    VOLCANIC(0.4);

    private final double wetness;

    Biome(double wetness) {
        this.wetness = wetness;
    }

    /** Returns the rainfall from 0 to 1, which sets how much grows. */
    public double wetness() {
        return wetness;
    }
}
