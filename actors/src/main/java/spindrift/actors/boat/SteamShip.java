package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.EmitterKind;

/**
 * Gives the draw items of a kind of steam ship: her model instance, her smoke and her lights. A ghost has only the
 * first. The model's controls are the apparent wind to starboard and astern, in m/s, the time, and then those of
 * {@link BreakableRig}.
 */
public record SteamShip(Function<ShipFit, ModelId> model, Vec3 funnelMouthM, ShipLamps lamps) {
    public static final SteamShip STEAMER = new SteamShip(SteamerModel::idOf, new Vec3(0, 8.7, 2.75), SteamerLamps.ALL);

    private static final double VELOCITY_STEP_S = 0.5;

    /** The strength of the smoke at anchor. */
    private static final double BANKED_FIRES = 0.3;

    /** The time in which the smoke stops when she begins to sink. */
    private static final double DROWNED_FIRES_S = 2;

    public DrawList drawList(ShipView ship, double sceneS) {
        BoatLook look = ship.look();
        Pose pose = ship.poses().apply(sceneS);
        Vec3 velocityMps = pose.positionM()
                .minus(ship.poses().apply(sceneS - VELOCITY_STEP_S).positionM())
                .times(1 / VELOCITY_STEP_S);
        Vec3 apparentMps =
                ship.environment().windMps(sceneS).minus(velocityMps.flat()).atHeight(0);
        List<Double> controls =
                new ArrayList<>(List.of(apparentMps.dot(pose.starboard()), -apparentMps.dot(pose.forward()), sceneS));
        controls.addAll(Dismasting.controls(ship, sceneS));
        int gunsPerSide = ship.history().conditionAt(sceneS).guns().size() / 2;
        ModelId id = model.apply(new ShipFit(
                look.livery(),
                look.anchored(),
                gunsPerSide,
                Dismasting.breaks(ship, sceneS),
                ship.history().motionNear(sceneS).pilot().anchored()));
        double lit = ShipLights.level(ship, sceneS);
        return DrawList.of(new ModelInstance(
                        id, pose, look.scale(), 0, controls, look.opacity(), lit, ship.waterM(sceneS)))
                .plus(look.opacity() < 1 ? List.of() : smoke(ship, sceneS))
                .plus(ShipLights.of(lamps, ship, sceneS));
    }

    private List<Emitter> smoke(ShipView ship, double sceneS) {
        BoatLook look = ship.look();
        double strength = look.anchored() ? BANKED_FIRES : 1;
        Optional<Double> sinkingS = ship.history().conditionAt(sceneS).damage().sinkingS();
        DoubleFunction<Emitter.SourcePoint> funnel = thenS -> new Emitter.SourcePoint(
                ship.poses().apply(thenS).pointToWorld(funnelMouthM.times(look.scale())),
                Vec3.UP,
                strength
                        * sinkingS.map(fromS -> Scalars.smoothstep(fromS + DROWNED_FIRES_S, fromS, thenS))
                                .orElse(1.0));
        long seed = Hash.of(Hash.of(ship.environment().seed(), "smoke"), look.name());
        return Emitter.Emission.endless(EmitterKind.FUNNEL_SMOKE, seed, look.scale())
                .at(sceneS, funnel, thenS -> ship.environment().windMps(Math.max(thenS, 0)))
                .stream()
                .toList();
    }
}
