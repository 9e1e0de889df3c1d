package spindrift.world.boat;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.world.cast.Cast;
import spindrift.world.cast.Setting;
import spindrift.world.film.Hull;
import spindrift.world.model.Figure;
import spindrift.world.model.ModelId;

/** Gives the draw items of a built-in hull, apart from its wake. */
public final class Boats {
    /** The sines of the sun's elevation between which the lamps fade on. */
    private static final double LAMPS_OUT = 0.1;

    private static final double LAMPS_LIT = -0.02;
    private static final double GLANCE_S = 0.5;

    private Boats() {}

    /**
     * Returns the hull's model instance, and a steamer's smoke. A ghost makes no smoke.
     *
     * @param voyage the hull's pose at any time of the scene, including before the start
     */
    public static Cast dress(
            Hull hull, double scale, DoubleFunction<Pose> voyage, Setting setting, double sceneS, double opacity) {
        Pose pose = voyage.apply(sceneS);
        if (hull != Hull.STEAMER) {
            ModelId model = ModelId.of(hull == Hull.ROWBOAT ? ModelId.Kind.ROWBOAT : ModelId.Kind.CRATE);
            return new Cast(List.of(new Figure(model, pose, scale, 0, List.of(), opacity, 0)), List.of(), List.of());
        }
        Vec3 velocityMps = pose.positionM()
                .minus(voyage.apply(sceneS - GLANCE_S).positionM())
                .times(1 / GLANCE_S);
        Vec3 apparentMps = setting.windMps(sceneS).minus(velocityMps.flat()).atHeight(0);
        List<Double> controls = List.of(apparentMps.dot(pose.starboard()), -apparentMps.dot(pose.forward()), sceneS);
        double glow = Scalars.smoothstep(LAMPS_OUT, LAMPS_LIT, setting.sunHeight(sceneS));
        Figure figure = new Figure(ModelId.of(ModelId.Kind.STEAMER), pose, scale, 0, controls, opacity, glow);
        return new Cast(List.of(figure), List.of(), opacity < 1 ? List.of() : Plume.at(sceneS, scale, voyage, setting));
    }
}
