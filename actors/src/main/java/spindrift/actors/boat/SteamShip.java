package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.Joint;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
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
        controls.addAll(BreakableRig.controls(ship, sceneS));
        ModelId id = model.apply(ShipFit.of(ship, sceneS));
        double lit = ShipLamps.level(ship, sceneS);
        return DrawList.of(new ModelInstance(
                        id, pose, look.scale(), 0, controls, look.opacity(), lit, ship.waterM(sceneS)))
                .plus(look.opacity() < 1 ? List.of() : smoke(ship, sceneS))
                .plus(lamps.lights(ship, sceneS));
    }

    /** Returns a model's joints: the ship's own and her flag's, and then her rig's. With no controls she is at rest. */
    public static List<Joint> joints(
            BiFunction<Vec2, Double, List<Joint>> flag, BreakableRig rig, List<Double> controls) {
        List<Double> given = controls.isEmpty() ? List.of(0.0, 0.0, 0.0) : controls;
        List<Joint> joints = new ArrayList<>(flag.apply(new Vec2(given.get(0), given.get(1)), given.get(2)));
        joints.addAll(rig.joints(given.subList(3, given.size())));
        return joints;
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
