package spindrift.world.state;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.world.cast.Actor;
import spindrift.world.cast.Cast;
import spindrift.world.cast.Setting;
import spindrift.world.film.StagedProp;
import spindrift.world.model.Figure;

/** The actor of a prop that stands on the ground or follows its keys. */
final class PropActor implements Actor {
    private final StagedProp prop;
    private final Setting setting;
    private final DoubleFunction<Vec3> path;

    PropActor(StagedProp prop, Setting setting) {
        this.prop = prop;
        this.setting = setting;
        path = prop.path().positions();
    }

    @Override
    public String name() {
        return prop.name();
    }

    @Override
    public Pose poseAt(double sceneS) {
        return poseAt(sceneS, Double.POSITIVE_INFINITY);
    }

    /** Places the instance on the seabed or at sea level. The renderer adds the height of any dry land. */
    @Override
    public Cast castAt(double sceneS) {
        Figure figure = prop.looks().figureAt(poseAt(sceneS, 0), sceneS, prop.grounded() ? 1 : 0, 1);
        return new Cast(List.of(figure.besideWaterAt(0)), List.of(), List.of());
    }

    private Pose poseAt(double sceneS, double highestGroundM) {
        Vec3 atM = path.apply(sceneS).plus(setting.locationM().atHeight(0));
        double groundM = prop.grounded() ? Math.min(setting.trueGroundM(atM.flat()), highestGroundM) : 0;
        return Pose.of(
                atM.plus(Vec3.UP.times(groundM)),
                prop.headingDeg().at(sceneS),
                prop.pitchDeg().at(sceneS),
                prop.rollDeg().at(sceneS));
    }
}
