package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.light.Dusk;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.engine.draw.LocalLight;

/** Switches a ship's lamps on and off, and places their lights in the world. */
public final class ShipLights {
    /** The time in which lamps go out when a ship begins to sink. */
    private static final double FAILING_S = 0.8;

    private ShipLights() {}

    /** Returns how far a ship's lamps are on, from 0 to 1. They are out on a ghost, and once she is sinking. */
    public static double level(ShipView ship, double sceneS) {
        BoatLook look = ship.look();
        if (look.opacity() < 1) {
            return 0;
        }
        double afloat = ship.history()
                .conditionAt(sceneS)
                .damage()
                .sinkingS()
                .map(fromS -> Scalars.smoothstep(fromS + FAILING_S, fromS, sceneS))
                .orElse(1.0);
        return afloat
                * look.lamps()
                        .map(level -> level.at(sceneS))
                        .orElseGet(() -> Dusk.lampLevel(ship.environment(), sceneS));
    }

    /** Returns a ship's lights at a time. */
    public static List<LocalLight> of(ShipLamps lamps, ShipView ship, double sceneS) {
        double level = level(ship, sceneS);
        if (level <= 0) {
            return List.of();
        }
        Pose pose = ship.poses().apply(sceneS);
        double scale = ship.look().scale();
        return lamps.lit(ship.look().anchored(), Dismasting.breaks(ship, sceneS))
                .map(own -> new LocalLight(
                        pose.pointToWorld(own.atM().times(scale)),
                        own.power().times(level * scale * scale),
                        own.rangeM() * scale,
                        own.radiusM() * scale,
                        own.spot()
                                .map(cone -> new LocalLight.Spot(
                                        pose.directionToWorld(cone.direction()), cone.innerDeg(), cone.outerDeg())),
                        own.glow(),
                        own.beam(),
                        own.castsShadows()))
                .toList();
    }
}
