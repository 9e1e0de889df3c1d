package spindrift.actors.boat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/**
 * A ship's lamps. Each is a lantern in her model, and a local light.
 *
 * @param riding the lamp that she hoists at anchor
 */
public record ShipLamps(List<ShipLamp> underWay, ShipLamp riding) {
    /** The height of a lantern's flame above its foot. */
    public static final double FLAME_M = 0.15;

    private static final double GLASS_RADIUS_M = 0.1;
    private static final Rgb OIL = new Rgb(1, 0.56, 0.22);
    private static final Rgb CLEAR = new Rgb(1, 0.82, 0.55);
    private static final Rgb RED = new Rgb(1, 0.025, 0.01);
    private static final Rgb GREEN = new Rgb(0.02, 0.8, 0.22);

    /**
     * A lamp's glass, and its light in the ship's frame.
     *
     * @param underWayOnly whether it is a running light, which is out at anchor
     * @param hold the mast and the height that it hangs from, if it is aloft
     */
    public record ShipLamp(Paint glass, LocalLight light, boolean underWayOnly, Optional<MastHold> hold) {
        /** Returns a lamp that lights the deck. */
        public static ShipLamp oil(Vec3 atM, double power, double rangeM) {
            return new ShipLamp(Paint.WHITE_LAMP, glowing(atM, OIL, power, rangeM), false, Optional.empty());
        }

        /** Returns a white signal lamp that is also lit at anchor. */
        public static ShipLamp clear(Vec3 atM, double power, double rangeM) {
            return new ShipLamp(Paint.WHITE_LAMP, glowing(atM, CLEAR, power, rangeM), false, Optional.empty());
        }

        public static ShipLamp masthead(Vec3 atM) {
            return new ShipLamp(Paint.WHITE_LAMP, glowing(atM, CLEAR, 0.2, 22), true, Optional.empty());
        }

        /**
         * Returns a side light, which shows from dead ahead to two points abaft the beam.
         *
         * @param shelfM the middle of the starboard screen's shelf
         * @param side 1 to starboard and -1 to port
         */
        public static ShipLamp sidelight(Vec3 shelfM, int side) {
            Vec3 atM = shelfM.plus(new Vec3(0.02, 0.02 + FLAME_M, 0.28));
            LocalLight light = glowing(new Vec3(side * atM.x(), atM.y(), atM.z()), side < 0 ? RED : GREEN, 0.25, 22)
                    .withSpot(new LocalLight.Spot(Vec3.ofBearing(side * 56, 0), 56, 85));
            return new ShipLamp(side < 0 ? Paint.RED_LAMP : Paint.GREEN_LAMP, light, true, Optional.empty());
        }

        public ShipLamp withShadows() {
            return new ShipLamp(glass, light.withShadows(true), underWayOnly, hold);
        }

        /** Returns this lamp hung from a mast at a height above the waterline, so that it is lost with that part. */
        public ShipLamp hungFrom(int mast, double yM) {
            return new ShipLamp(glass, light, underWayOnly, Optional.of(new MastHold(mast, yM)));
        }

        private boolean isLit(boolean anchored) {
            return !(anchored && underWayOnly);
        }

        private boolean survives(List<MastBreak> breaks) {
            return hold.filter(on -> breaks.stream().anyMatch(broken -> broken.carriesAway(on.mast, on.yM)))
                    .isEmpty();
        }

        private static LocalLight glowing(Vec3 atM, Rgb colour, double power, double rangeM) {
            return LocalLight.point(atM, colour.times(power), rangeM, GLASS_RADIUS_M)
                    .withGlow(1);
        }
    }

    /** A place on a mast. */
    public record MastHold(int mast, double yM) {}

    private Stream<ShipLamp> aboard(boolean anchored, List<MastBreak> breaks) {
        return Stream.concat(underWay.stream(), anchored ? Stream.of(riding) : Stream.empty())
                .filter(lamp -> lamp.survives(breaks));
    }

    /** Returns the lights of the lamps that are lit, in the ship's frame. */
    Stream<LocalLight> lit(boolean anchored, List<MastBreak> breaks) {
        return aboard(anchored, breaks).filter(lamp -> lamp.isLit(anchored)).map(ShipLamp::light);
    }

    /** Adds the lanterns. */
    public void build(PartBuilder parts, boolean anchored, List<MastBreak> breaks) {
        aboard(anchored, breaks).forEachOrdered(lamp -> {
            Paint glass = lamp.isLit(anchored) ? lamp.glass : new Paint(Finish.ENAMEL, lamp.glass.colour());
            Fittings.lantern(parts.at(lamp.light.atM()).at(0, -FLAME_M, 0), glass);
        });
    }

    /** Adds the pendant by which the riding light hangs from a stay, if it is hoisted. */
    public void addPendant(PartBuilder parts, boolean anchored, List<MastBreak> breaks) {
        if (anchored && riding.survives(breaks)) {
            Vec3 flameM = riding.light.atM();
            parts.in(Paint.TAR).rod(flameM.plus(Vec3.UP.times(0.24)), flameM.plus(Vec3.UP.times(0.9)), 0.012);
        }
    }
}
