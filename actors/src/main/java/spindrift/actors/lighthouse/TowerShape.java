package spindrift.actors.lighthouse;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The dimensions of a lighthouse. Its origin is on its axis at the level of its terrace, its door faces forward, and
 * its house is to starboard.
 *
 * @param lightM the height of its light
 */
record TowerShape(double lightM) {
    /** The height of the light above the gallery's floor, and the radius of the tower's top, at a lantern scale of 1. */
    static final double LIGHT_ABOVE_GALLERY_M = 2.75;

    static final double NECK_RADIUS_M = 2.05;

    /** Half the house's length and width. */
    static final Vec2 HOUSE_HALF_M = new Vec2(4.4, 2.7);

    private static final double STANDARD_LIGHT_M = 22;
    private static final double TERRACE_WIDTH_M = 1.7;

    /** Returns the size of the gallery and lantern, which grow more slowly than the tower. */
    double lanternScale() {
        return StrictMath.pow(lightM / STANDARD_LIGHT_M, 0.3);
    }

    double galleryM() {
        return lightM - LIGHT_ABOVE_GALLERY_M * lanternScale();
    }

    /** Returns the wall's radius at a height. It tapers, and flares towards its foot. */
    double radiusAt(double heightM) {
        double below = 1 - heightM / galleryM();
        return NECK_RADIUS_M * lanternScale() + galleryM() * below * (0.04 + 0.025 * below * below);
    }

    double terraceRadiusM() {
        return radiusAt(0) + TERRACE_WIDTH_M;
    }

    /** Returns the heights of the stair's windows. */
    List<Double> windowsM() {
        int count = (int) ((galleryM() - 3) / 3.9);
        double spacingM = (galleryM() - 3) / (count + 0.6);
        return IntStream.rangeClosed(1, count)
                .mapToObj(floor -> 2 + floor * spacingM)
                .toList();
    }

    /** Returns the middle of the house's floor. */
    Vec3 houseM() {
        return new Vec3(radiusAt(0) + 1.6 + HOUSE_HALF_M.x(), 0, 0);
    }

    /** Returns the position of the lamp over the tower's door. */
    Vec3 doorLampM() {
        return new Vec3(0, 3.45, -radiusAt(0) - 0.95);
    }

    /** Returns the position of the lamp beside the house's door. */
    Vec3 houseLampM() {
        return houseM().plus(new Vec3(0.95, 2.15, -HOUSE_HALF_M.z() - 0.45));
    }
}
