package spindrift.sky.cloud;

import java.util.List;
import spindrift.core.math.Vec2;

/** The kinds of cloud, largest first. Each has its own shapes, and each fair-weather kind has a grid of sites. */
public enum CloudKind {
    /** The main tower of a storm. */
    THUNDERHEAD(2, 2300, 34, 0, 70_000),

    /** The low, tiered ceiling of a storm, which is longest along x. */
    SHELF(2, 6000, 36, 0, 70_000),

    TOWER(7, 1500, 20, 7000, 95_000),
    /** Broad, low layers, which close the sky as cover nears 1. */
    BANK(5, 1500, 25, 2500, 34_000),
    HEAP(12, 850, 16, 2700, 52_000),
    PUFF(9, 360, 10.5, 1400, 17_000),
    /** Ragged shreds with no base. */
    SCRAP(8, 260, 10, 1100, 10_000);

    /** The fair-weather kinds, which are placed on grids. */
    static final List<CloudKind> FAIR = List.of(TOWER, BANK, HEAP, PUFF, SCRAP);

    private final int shapes;
    private final double radiusM;
    private final double cellM;
    private final double siteM;
    private final double drawDistanceM;

    CloudKind(int shapes, double radiusM, double cellM, double siteM, double drawDistanceM) {
        this.shapes = shapes;
        this.radiusM = radiusM;
        this.cellM = cellM;
        this.siteM = siteM;
        this.drawDistanceM = drawDistanceM;
    }

    public int shapes() {
        return shapes;
    }

    /** Returns half the length of its shapes, before a cloud scales them. */
    public double radiusM() {
        return radiusM;
    }

    /** Returns the cell size of its finest mesh. */
    public double cellM() {
        return cellM;
    }

    /** Returns the spacing of its grid of sites. */
    double siteM() {
        return siteM;
    }

    /** Returns the cover at which a site's cloud begins to grow. {@code rank} runs from 0, the earliest, to about 1. */
    double coverThreshold(double rank) {
        return switch (this) {
            case THUNDERHEAD, SHELF, TOWER -> 0.08 + 0.36 * rank;
            case BANK -> 0.48 + 0.36 * rank;
            case HEAP -> 0.03 + 0.5 * rank;
            case PUFF, SCRAP -> 0.5 * rank;
        };
    }

    /** Returns a fully grown cloud's scale. {@code size} runs from 0 to 1. */
    double scaleOf(double size, double cover) {
        return switch (this) {
            case THUNDERHEAD, SHELF, TOWER -> 0.75 + 0.7 * size;
            case BANK -> 0.95 + 0.4 * size;
            case HEAP, PUFF, SCRAP -> (0.55 + 0.8 * size * size) * (1 + 0.2 * cover);
        };
    }

    /** Returns the kinds that suppress this one where they overlap. Scraps hang beneath all others. */
    List<CloudKind> suppressedBy() {
        return switch (this) {
            case THUNDERHEAD, SHELF, TOWER, BANK, SCRAP -> List.of();
            case HEAP -> List.of(TOWER, BANK);
            case PUFF -> List.of(TOWER, BANK, HEAP);
        };
    }

    /** Returns the distance at which it has faded out. */
    public double drawDistanceM() {
        return drawDistanceM;
    }

    /** Returns the scale of its lighting and edge detail, which grows more slowly than the cloud does. */
    public double featureScale() {
        return switch (this) {
            case THUNDERHEAD -> 2.5;
            case SHELF -> 1.6;
            case SCRAP -> 0.8;
            case TOWER, BANK, HEAP, PUFF -> StrictMath.pow(radiusM / 600, 0.6);
        };
    }

    /** Returns half the length and width, in radii, of the core that every shape of this kind fills. */
    Vec2 coreHalfSize() {
        return switch (this) {
            case SHELF -> new Vec2(0.9, 0.42);
            case BANK -> new Vec2(0.6, 0.6);
            case THUNDERHEAD, TOWER, HEAP, PUFF, SCRAP -> new Vec2(0.3, 0.3);
        };
    }

    /** Returns whether sunlight is baked into it. A shelf lies in its storm's shade, and so may be rotated. */
    public boolean sunlit() {
        return this != SHELF;
    }
}
