package spindrift.engine.particle.texture;

/** The kinds of image in the {@link SpriteAtlas}, each with several cells, and how each is drawn. */
public enum SpriteShape {
    /** A lumpy puff of smoke. */
    BILLOW(0, 8, 0.075, 0.45, 0.3, 1),
    /** A billow of white powder smoke, which glows at its edges against the sun. All such puffs shade each other. */
    POWDER(0, 8, 0.085, 0.45, 0.3, 1),
    /** A ragged, soft puff. */
    WISP(8, 3, 0.12, 0.25, 0.7, 1),
    FLAME(11, 6, 0.2, 0, 0, 0.4),
    /** A plume of white water that fans out upwards into drops. */
    JET(17, 5, 0.035, 0.26, 0.8, 0.35),
    /** A sheet of water with holes, and fingers along its top. */
    SHEET(22, 4, 0.04, 0.13, 0.8, 0.35),
    /** Strings of water that break into drops. */
    STREAM(26, 2, 0.04, 0, 0.9, 0.3),
    /** Loose drops. */
    DROPS(28, 2, 0, 0, 0.9, 0.4),
    /** A round spot, for one spark or drop. */
    STREAK(30, 1, 0, 0, 0.9, 1),
    /** A solid fragment. */
    CHIP(31, 1, 0.2, 0, 0, 0.2);

    private final int firstCell;
    private final int cells;
    private final double warp;
    private final double shadowShare;
    private final double translucency;
    private final double softness;

    SpriteShape(int firstCell, int cells, double warp, double shadowShare, double translucency, double softness) {
        this.firstCell = firstCell;
        this.cells = cells;
        this.warp = warp;
        this.shadowShare = shadowShare;
        this.translucency = translucency;
        this.softness = softness;
    }

    public int firstCell() {
        return firstCell;
    }

    public int cells() {
        return cells;
    }

    /** Returns how far noise displaces the image, in radii. */
    public double warp() {
        return warp;
    }

    /** Returns the share of a sprite's greatest optical depth with which it shades others. */
    public double shadowShare() {
        return shadowShare;
    }

    /** Returns the share of the light from behind that comes through even its thickest part. */
    public double translucency() {
        return translucency;
    }

    /** Returns the distance in front of a surface over which it fades out, in radii. */
    public double softness() {
        return softness;
    }
}
