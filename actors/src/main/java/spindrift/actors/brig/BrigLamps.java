package spindrift.actors.brig;

import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The brig's lanterns, and the light of her cabin windows. None hangs on a mast, which might fall. */
final class BrigLamps {
    private static final Rgb OIL = new Rgb(1, 0.54, 0.2);

    /** The height of a standard lantern's flame above its foot. */
    private static final double FLAME_M = 0.15;

    /** A lantern on an iron bracket. {@code size} is a multiple of the standard lantern's. */
    private record Lantern(Vec3 flameM, Vec3 bracketM, double size, double power, boolean shadows) {
        LocalLight light(Pose pose, double scale, double level) {
            Rgb colour = OIL.times(power * level * scale * scale);
            return LocalLight.point(
                            pose.pointToWorld(flameM.times(scale)),
                            colour,
                            50 * Math.sqrt(power) * scale,
                            0.1 * size * scale)
                    .withGlow(1)
                    .withShadows(shadows);
        }
    }

    static final Vec3 STERN_LANTERN_M = BrigStern.taffrail(0, 1).plus(new Vec3(0, 0.55, 0.5));

    private static final List<Lantern> LANTERNS = List.of(
            new Lantern(STERN_LANTERN_M, BrigStern.taffrail(0, 0.8), 2.3, 0.22, false),
            onPost(0.62, Mast.FORE.zM + 0.68, 0.16),
            onPost(-0.62, Mast.MAIN.zM - 0.68, 0.16),
            onBulkhead(0.72),
            onBulkhead(-0.72));

    private BrigLamps() {}

    private static Lantern onPost(double xM, double zM, double power) {
        Vec3 postM = BrigLines.deck(xM, zM).plus(Vec3.UP.times(1.05));
        return new Lantern(postM.plus(Vec3.UP.times(1.15)), postM, 1.15, power, true);
    }

    private static Lantern onBulkhead(double xM) {
        Vec3 wallM = BrigLines.deck(xM, BrigLines.CABIN_M).plus(Vec3.UP.times(0.85));
        return new Lantern(wallM.plus(new Vec3(0, 0.3, -0.3)), wallM, 0.9, 0.025, false);
    }

    static void build(PartBuilder parts) {
        for (Lantern lantern : LANTERNS) {
            Vec3 footM = lantern.flameM.minus(Vec3.UP.times(FLAME_M * lantern.size));
            PartBuilder foot = parts.at(footM).scaled(lantern.size);
            Fittings.lantern(foot, Paint.WHITE_LAMP);
            for (int bar = 0; bar < 6; bar++) {
                Vec3 out = Vec3.ofBearing(60 * bar, 0);
                foot.in(Paint.BRASS)
                        .tube(
                                List.of(
                                        out.times(0.095).plus(Vec3.UP.times(0.06)),
                                        out.times(0.11).plus(Vec3.UP.times(FLAME_M)),
                                        out.times(0.095).plus(Vec3.UP.times(0.24))),
                                0.006);
            }
            parts.in(Paint.IRON).rod(lantern.bracketM, footM, 0.022);
        }
    }

    /** Returns the lights of a ship at a pose. {@code level} runs from 0 by day to 1 at night. */
    static List<LocalLight> lights(Pose pose, double scale, double level) {
        Vec3 windowsM = BrigLines.stern(0, BrigStern.WINDOW_LEVEL_M).plus(new Vec3(0, 0, 0.9));
        LocalLight windows = LocalLight.point(
                pose.pointToWorld(windowsM.times(scale)),
                OIL.times(0.03 * level * scale * scale),
                10 * scale,
                0.8 * scale);
        return Stream.concat(LANTERNS.stream().map(lantern -> lantern.light(pose, scale, level)), Stream.of(windows))
                .toList();
    }
}
