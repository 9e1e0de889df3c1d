package spindrift.terrain.scatter;

/** The kinds of plants and loose rocks, with their sizes at a scale of 1. */
public enum ScatterKind {
    PALM(3, 14, 4.6, 9.5, 1),
    KAPOK(2, 18, 7.5, 12, 0.7),
    FIG(3, 11.5, 6, 4, 0.55),
    ALMOND(2, 13, 4.8, 4.5, 0.4),
    TREE_FERN(1, 5, 2.4, 3, 0.35),
    OAK(3, 12, 5.8, 3.5, 0.55),
    BIRCH(2, 13, 3.3, 4, 0.35),
    SPRUCE(3, 16, 3.4, 1.8, 0.35),
    PINE(2, 16, 4, 8.5, 0.4),
    ACACIA(3, 7.5, 5.2, 4.8, 0.35),
    CACTUS(3, 5.5, 1.2, 1.5, 0.4),
    SNAG(2, 8, 2.5, 3, 0.35),
    SHRUB(3, 2.5, 2, 0, 0.15),
    SAGE(2, 1.3, 1.2, 0, 0.1),
    FERN(2, 1.2, 1.6, 0, 0.1),
    GRASS(2, 0.55, 0.6, 0, 0),
    PEBBLE(3, 0.8, 0, 0, 0.8),
    BOULDER(4, 0.8, 0, 0, 0.8),
    FORMATION(2, 1.3, 0, 0, 0.9);

    private final int variants;
    private final double heightM;
    private final double crownM;
    private final double clearM;
    private final double trunkM;

    ScatterKind(int variants, double heightM, double crownM, double clearM, double trunkM) {
        this.variants = variants;
        this.heightM = heightM;
        this.crownM = crownM;
        this.clearM = clearM;
        this.trunkM = trunkM;
    }

    public int variants() {
        return variants;
    }

    public double heightM() {
        return heightM;
    }

    /** Returns the crown's radius. */
    public double crownM() {
        return crownM;
    }

    /** Returns the height of the crown's underside. */
    public double clearM() {
        return clearM;
    }

    /** Returns the radius that its trunk, or a rock's body, keeps free of others. */
    public double trunkM() {
        return trunkM;
    }

    public boolean isTree() {
        return clearM > 0;
    }

    public boolean isRock() {
        return crownM == 0;
    }

    /** Returns how far its top bends in the wind, relative to a broadleaf tree. */
    public double flexibility() {
        return switch (this) {
            case CACTUS, PEBBLE, BOULDER, FORMATION -> 0;
            case SNAG -> 0.2;
            case PALM, BIRCH, SHRUB, SAGE, TREE_FERN -> 2;
            case FERN -> 4;
            case GRASS -> 12;
            default -> 1;
        };
    }
}
