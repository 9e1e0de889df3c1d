package spindrift.actors.brig;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.boat.ShipLamps;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The brig's lanterns, and the light of her cabin windows. None hangs on a mast, which might fall. */
final class BrigLamps {
    private static final Paint HORN = new Paint(Finish.lamp(new Rgb(5, 2.3, 0.6)), 0.3, 0.22, 0.1);

    /** A lantern on an iron bracket. {@code size} is a multiple of the standard lantern's. */
    private record BracketLantern(ShipLamps.ShipLamp lamp, Vec3 bracketM, double size) {}

    private static final List<BracketLantern> LANTERNS = List.of(
            new BracketLantern(
                    ShipLamps.ShipLamp.oil(BrigStern.taffrail(0, 1).plus(new Vec3(0, 0.5, 0.5)), 0.15, 20),
                    BrigStern.taffrail(0, 0.8),
                    2.1),
            onPost(0.62, Mast.FORE.zM + 0.68),
            onPost(-0.62, Mast.MAIN.zM - 0.68),
            onBulkhead(0.72),
            onBulkhead(-0.72));

    private static final BracketLantern RIDING = new BracketLantern(
            ShipLamps.ShipLamp.clear(Spars.bowsprit(5.6).plus(Vec3.UP.times(0.9)), 0.1, 16), Spars.bowsprit(5.6), 1.2);

    /** The glow of the stern windows on the wake, which has no lantern. */
    private static final ShipLamps.ShipLamp WINDOWS = new ShipLamps.ShipLamp(
            Paint.GLASS,
            LocalLight.point(
                    BrigLines.stern(0, BrigStern.WINDOW_LEVEL_M).plus(new Vec3(0, 0, 0.9)),
                    Finish.LAMPLIGHT.times(0.03),
                    10,
                    0.8),
            false,
            Optional.empty());

    static final ShipLamps ALL = new ShipLamps(
            Stream.concat(LANTERNS.stream().map(BracketLantern::lamp), Stream.of(WINDOWS))
                    .toList(),
            RIDING.lamp);

    private BrigLamps() {}

    private static BracketLantern onPost(double xM, double zM) {
        Vec3 postM = BrigLines.deck(xM, zM).plus(Vec3.UP.times(1.05));
        return new BracketLantern(
                ShipLamps.ShipLamp.oil(postM.plus(Vec3.UP.times(1.15)), 0.16, 20)
                        .withShadows(),
                postM,
                1.15);
    }

    private static BracketLantern onBulkhead(double xM) {
        Vec3 wallM = BrigLines.deck(xM, BrigLines.CABIN_M).plus(Vec3.UP.times(0.85));
        return new BracketLantern(ShipLamps.ShipLamp.oil(wallM.plus(new Vec3(0, 0.3, -0.3)), 0.025, 8), wallM, 0.9);
    }

    static void build(PartBuilder parts, boolean anchored) {
        LANTERNS.forEach(lantern -> add(parts, lantern));
        if (anchored) {
            add(parts, RIDING);
        }
    }

    private static void add(PartBuilder parts, BracketLantern lantern) {
        Vec3 footM = lantern.lamp.light().atM().minus(Vec3.UP.times(ShipLamps.FLAME_M * lantern.size));
        PartBuilder foot = parts.at(footM).scaled(lantern.size);
        Fittings.lantern(foot, HORN);
        List<Vec3> bar =
                List.of(new Vec3(0.095, 0.06, 0), new Vec3(0.11, ShipLamps.FLAME_M, 0), new Vec3(0.095, 0.24, 0));
        for (int headingDeg = 0; headingDeg < 360; headingDeg += 60) {
            foot.at(Pose.of(Vec3.ZERO, headingDeg, 0, 0)).in(Paint.BRASS).tube(bar, 0.006);
        }
        parts.in(Paint.IRON).rod(lantern.bracketM, footM, 0.022);
    }
}
