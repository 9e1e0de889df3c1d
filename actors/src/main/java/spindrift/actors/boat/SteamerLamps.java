package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The steamer's lamps. Each is a lantern in its model, and a local light. */
final class SteamerLamps {
    private static final Rgb OIL = new Rgb(1, 0.56, 0.22);
    private static final Rgb CLEAR = new Rgb(1, 0.82, 0.55);
    private static final Rgb RED = new Rgb(1, 0.025, 0.01);
    private static final Rgb GREEN = new Rgb(0.02, 0.8, 0.22);

    /** The height of a lantern's flame above its foot, and the radius of its glass. */
    private static final double FLAME_M = 0.15;

    private static final double GLASS_RADIUS_M = 0.1;

    /** The distance of a deck lamp from its wall. */
    private static final double BRACKET_M = 0.3;

    private static final double DECK_LAMP_M = 3.3;

    /**
     * A lamp's glass, and its light in the ship's frame.
     *
     * @param underWayOnly whether it is a running light, which is out at anchor
     */
    private record ShipLamp(Paint glass, LocalLight light, boolean underWayOnly) {
        boolean isLit(boolean anchored) {
            return !(anchored && underWayOnly);
        }
    }

    private static final Vec3 RIDING_LIGHT_M = new Vec3(0, 5.7, -11.5);
    private static final List<ShipLamp> UNDER_WAY = underWay();
    private static final List<ShipLamp> AT_ANCHOR = Stream.concat(
                    UNDER_WAY.stream(), Stream.of(white(light(RIDING_LIGHT_M, CLEAR, 0.1, 16))))
            .toList();

    private SteamerLamps() {}

    private static List<ShipLamp> underWay() {
        List<ShipLamp> lamps = new ArrayList<>();
        LocalLight masthead = light(Rigging.FOREMAST.at(7.05).plus(new Vec3(0, 0, -0.27)), CLEAR, 0.2, 22);
        lamps.add(new ShipLamp(Paint.WHITE_LAMP, masthead, true));
        // The stern light is also the after anchor light.
        lamps.add(white(light(HullLines.side(1, HullLines.RAIL_M + 0.15), CLEAR, 0.08, 15)));
        for (int side = -1; side <= 1; side += 2) {
            // A side light shows from dead ahead to two points abaft the beam.
            Vec3 atM = Upperworks.SIDELIGHT_M.plus(new Vec3(0.02, 0.02 + FLAME_M, 0.28));
            LocalLight sidelight = light(new Vec3(side * atM.x(), atM.y(), atM.z()), side < 0 ? RED : GREEN, 0.25, 22)
                    .withSpot(new LocalLight.Spot(Vec3.ofBearing(side * 56, 0), 56, 85));
            lamps.add(new ShipLamp(side < 0 ? Paint.RED_LAMP : Paint.GREEN_LAMP, sidelight, true));
            for (int lamp = -1; lamp <= 1; lamp++) {
                Vec3 wallM = new Vec3(side * (Upperworks.HOUSE_HALF_M + BRACKET_M), DECK_LAMP_M, 2.62 + 3.6 * lamp);
                lamps.add(white(light(wallM, OIL, 0.022, 9)));
            }
        }
        lamps.add(white(light(new Vec3(0, DECK_LAMP_M, Upperworks.FORE_M - BRACKET_M), OIL, 0.03, 9)));
        lamps.add(white(light(new Vec3(0, DECK_LAMP_M, Upperworks.AFT_M + BRACKET_M), OIL, 0.03, 9)));
        // The wheelhouse's lamp, and the working lamps over the foredeck and the boat deck.
        lamps.add(white(light(new Vec3(0, Upperworks.BOAT_DECK_M + 1.9, -0.45), OIL, 0.06, 9)
                .withShadows(true)));
        lamps.add(white(light(Rigging.FOREMAST.at(4.2).plus(new Vec3(0, 0, 0.75)), OIL, 0.2, 22)
                .withShadows(true)));
        lamps.add(white(light(Rigging.MIZZENMAST.at(5.2).plus(new Vec3(0, 0, -0.75)), OIL, 0.2, 22)
                .withShadows(true)));
        return List.copyOf(lamps);
    }

    private static LocalLight light(Vec3 atM, Rgb colour, double power, double rangeM) {
        return LocalLight.point(atM, colour.times(power), rangeM, GLASS_RADIUS_M)
                .withGlow(1);
    }

    private static ShipLamp white(LocalLight light) {
        return new ShipLamp(Paint.WHITE_LAMP, light, false);
    }

    /** Adds the lanterns, with the brackets of those that stand off a mast. */
    static void build(PartBuilder parts, boolean anchored) {
        for (ShipLamp lamp : anchored ? AT_ANCHOR : UNDER_WAY) {
            Paint glass = lamp.isLit(anchored) ? lamp.glass : new Paint(Finish.ENAMEL, lamp.glass.colour());
            Fittings.lantern(parts.at(lamp.light.atM()).at(0, -FLAME_M, 0), glass);
        }
        PartBuilder iron = parts.in(Paint.BLACK);
        iron.at(Rigging.FOREMAST.at(6.88)).box(0, 0, -0.18, 0.24, 0.04, 0.4);
        iron.rod(Rigging.FOREMAST.at(4.45), Rigging.FOREMAST.at(4.2).plus(new Vec3(0, 0.25, 0.78)), 0.022);
        iron.rod(Rigging.MIZZENMAST.at(5.45), Rigging.MIZZENMAST.at(5.2).plus(new Vec3(0, 0.25, -0.78)), 0.022);
        if (anchored) {
            parts.in(Paint.TAR)
                    .rod(RIDING_LIGHT_M.plus(Vec3.UP.times(0.24)), RIDING_LIGHT_M.plus(Vec3.UP.times(0.9)), 0.012);
        }
    }

    /** Returns the lights of a ship at a pose. {@code level} runs from 0 by day to 1 at night. */
    static List<LocalLight> lights(Pose pose, double scale, double level, boolean anchored) {
        return (anchored ? AT_ANCHOR : UNDER_WAY)
                .stream()
                        .filter(lamp -> lamp.isLit(anchored))
                        .map(ShipLamp::light)
                        .map(own -> new LocalLight(
                                pose.pointToWorld(own.atM().times(scale)),
                                own.power().times(level * scale * scale),
                                own.rangeM() * scale,
                                own.radiusM() * scale,
                                own.spot()
                                        .map(cone -> new LocalLight.Spot(
                                                pose.directionToWorld(cone.direction()),
                                                cone.innerDeg(),
                                                cone.outerDeg())),
                                own.glow(),
                                own.beam(),
                                own.castsShadows()))
                        .toList();
    }
}
