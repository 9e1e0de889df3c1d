package spindrift.actors.boat;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.light.Dusk;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;

/** Gives the draw items of a built-in hull, apart from its wake. */
public final class Boats {
    private static final double VELOCITY_STEP_S = 0.5;

    static final Vec3 FUNNEL_MOUTH_M = new Vec3(0, 8.7, 2.75);

    /** The strength of the smoke at anchor. */
    private static final double BANKED_FIRES = 0.3;

    private Boats() {}

    /** Returns the draw items of a steamer, a rowboat or a crate. */
    public static DrawList drawList(ShipView ship, double sceneS) {
        return drawList(ship.look(), ship.poses(), ship.environment(), sceneS);
    }

    /**
     * Returns the hull's model instance, and a steamer's smoke and lights. A ghost has neither.
     *
     * @param poseAt the hull's pose at any time of the scene, including before the start
     */
    public static DrawList drawList(
            BoatLook look, DoubleFunction<Pose> poseAt, ActorEnvironment environment, double sceneS) {
        Hull hull = look.hull();
        double scale = look.scale();
        double opacity = look.opacity();
        Pose pose = poseAt.apply(sceneS);
        double waterM = pose.positionM().y();
        if (hull != Hull.STEAMER) {
            ModelId model = hull == Hull.ROWBOAT ? BoatModels.ROWBOAT : BoatModels.CRATE;
            return DrawList.of(new ModelInstance(model, pose, scale, 0, List.of(), opacity, 0, waterM));
        }
        Vec3 velocityMps = pose.positionM()
                .minus(poseAt.apply(sceneS - VELOCITY_STEP_S).positionM())
                .times(1 / VELOCITY_STEP_S);
        Vec3 apparentMps = environment.windMps(sceneS).minus(velocityMps.flat()).atHeight(0);
        List<Double> controls = List.of(apparentMps.dot(pose.starboard()), -apparentMps.dot(pose.forward()), sceneS);
        boolean ghost = opacity < 1;
        double lit = ghost
                ? 0
                : look.lamps().map(level -> level.at(sceneS)).orElseGet(() -> Dusk.lampLevel(environment, sceneS));
        ModelId model = new SteamerModel(look.livery(), look.anchored()).id();
        return DrawList.of(new ModelInstance(model, pose, scale, 0, controls, opacity, lit, waterM))
                .plus(ghost ? List.of() : smoke(look, sceneS, poseAt, environment))
                .plus(lit > 0 ? SteamerLamps.lights(pose, scale, lit, look.anchored()) : List.of());
    }

    private static List<Emitter> smoke(
            BoatLook look, double sceneS, DoubleFunction<Pose> poseAt, ActorEnvironment environment) {
        double scale = look.scale();
        double strength = look.anchored() ? BANKED_FIRES : 1;
        DoubleFunction<SourcePoint> funnel = thenS ->
                new SourcePoint(poseAt.apply(thenS).pointToWorld(FUNNEL_MOUTH_M.times(scale)), Vec3.UP, strength);
        long seed = Hash.of(Hash.of(environment.seed(), "smoke"), look.name());
        return Emission.endless(EmitterKind.FUNNEL_SMOKE, seed, scale)
                .at(sceneS, funnel, thenS -> environment.windMps(Math.max(thenS, 0)))
                .stream()
                .toList();
    }
}
