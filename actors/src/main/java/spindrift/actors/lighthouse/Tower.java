package spindrift.actors.lighthouse;

import java.util.List;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;

/** Builds a lighthouse's wall, with its base course, porch and windows. */
final class Tower {
    private static final int SIDES = 64;
    private static final double ROW_M = 0.4;

    private Tower() {}

    static void build(PartBuilder parts, TowerShape shape, TowerTexture texture, Paint door) {
        double heightM = shape.galleryM();
        GridMesh wall =
                GridMesh.of(SIDES, (int) (heightM / ROW_M), (u, v) -> onWall(shape, 180 - 360 * u, v * heightM));
        parts.in(new Paint(Finish.mapped(texture::maps, false), Rgb.WHITE)).add(wall.withUnitUvs());
        double footM = shape.radiusAt(0);
        parts.in(Masonry.ASHLAR).lathe(footM + 0.22, -0.1, footM + 0.2, 0.9);
        parts.in(Masonry.DRESSED)
                .lathe(footM + 0.2, 0.9, footM + 0.26, 0.9, footM + 0.26, 1.04, shape.radiusAt(1.25) - 0.02, 1.25);
        List<Double> windowsM = shape.windowsM();
        for (int floor = 0; floor < windowsM.size(); floor++) {
            for (int line = floor % 2; line < TowerTexture.WINDOW_LINES; line += 2) {
                double bearingDeg = 360.0 * line / TowerTexture.WINDOW_LINES;
                Vec3 sillM = onWall(shape, bearingDeg, windowsM.get(floor) - 0.55);
                Vec3 atM = sillM.plus(Vec3.UP.times(0.55));
                Openings.window(parts.facing(atM, Vec3.ofBearing(bearingDeg, 0)), 0.56, 1.05);
            }
        }
        porch(parts.facing(new Vec3(0, 0, -footM - 0.4), Vec3.ofBearing(0, 0)), door);
        Openings.lamp(parts.facing(shape.doorLampM(), Vec3.ofBearing(0, 0)), 0.95 + footM - shape.radiusAt(3.8));
    }

    private static Vec3 onWall(TowerShape shape, double bearingDeg, double heightM) {
        return Vec3.ofBearing(bearingDeg, 0).times(shape.radiusAt(heightM)).plus(Vec3.UP.times(heightM));
    }

    private static void porch(PartBuilder face, Paint door) {
        face.in(Masonry.ASHLAR).box(0, 1.3, -0.7, 2, 2.6, 1.4);
        face.in(Masonry.DRESSED).box(0, 2.68, -0.62, 2.3, 0.18, 1.56).box(0, 2.84, -0.68, 2.06, 0.16, 1.46);
        Openings.door(face, door);
    }
}
