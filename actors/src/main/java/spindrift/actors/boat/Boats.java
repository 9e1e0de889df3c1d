package spindrift.actors.boat;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;

/** Gives the draw items of a built-in hull, apart from its wake. */
public final class Boats {
    /** The sines of the sun's elevation between which the lamps fade on. */
    private static final double LAMPS_OUT = 0.1;

    private static final double LAMPS_LIT = -0.02;
    private static final double VELOCITY_STEP_S = 0.5;

    static final Vec3 FUNNEL_MOUTH_M = new Vec3(0, 8.7, 2.75);

    private Boats() {}

    /**
     * Returns the hull's model instance, and a steamer's smoke. A ghost makes no smoke.
     *
     * @param poseAt the hull's pose at any time of the scene, including before the start
     */
    public static DrawList drawList(
            Hull hull,
            double scale,
            DoubleFunction<Pose> poseAt,
            ActorEnvironment environment,
            double sceneS,
            double opacity) {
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
        double glow = Scalars.smoothstep(LAMPS_OUT, LAMPS_LIT, environment.sunHeight(sceneS));
        DrawList steamer =
                DrawList.of(new ModelInstance(BoatModels.STEAMER, pose, scale, 0, controls, opacity, glow, waterM));
        return opacity < 1 ? steamer : steamer.plus(smoke(sceneS, scale, poseAt, environment));
    }

    private static List<Emitter> smoke(
            double sceneS, double scale, DoubleFunction<Pose> poseAt, ActorEnvironment environment) {
        DoubleFunction<SourcePoint> funnel =
                thenS -> new SourcePoint(poseAt.apply(thenS).pointToWorld(FUNNEL_MOUTH_M.times(scale)), Vec3.UP, 1);
        return Emission.endless(EmitterKind.FUNNEL_SMOKE, Hash.of(environment.seed(), "smoke"), scale)
                .at(sceneS, funnel, thenS -> environment.windMps(Math.max(thenS, 0)))
                .stream()
                .toList();
    }
}
