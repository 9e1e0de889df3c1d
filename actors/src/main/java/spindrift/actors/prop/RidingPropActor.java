package spindrift.actors.prop;

import java.util.function.DoubleFunction;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.Attachment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ModelNodes;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** The actor of a prop that another actor carries. */
record RidingPropActor(PropEntity prop, Attachment attachment) implements Actor {
    @Override
    public String name() {
        return prop.name();
    }

    @Override
    public Pose poseAt(double sceneS) {
        return turned(attachment.poseAt(sceneS), sceneS);
    }

    @Override
    public DoubleFunction<Pose> posesUpTo(double nowS) {
        DoubleFunction<Pose> mounts = attachment.posesUpTo(nowS);
        return thenS -> turned(mounts.apply(thenS), thenS);
    }

    private Pose turned(Pose mount, double sceneS) {
        return mount.poseToWorld(Pose.of(
                Vec3.ZERO,
                prop.headingDeg().at(sceneS),
                prop.pitchDeg().at(sceneS),
                prop.rollDeg().at(sceneS)));
    }

    @Override
    public DrawList drawListAt(double sceneS) {
        ModelInstance instance = prop.model().instanceAt(poseAt(sceneS), sceneS, 0, 1);
        return DrawList.of(instance.withWaterHeight(reflectingWaterM(sceneS)))
                .plus(prop.model().lightsAt(() -> poseAt(sceneS), sceneS));
    }

    @Override
    public double reflectingWaterM(double sceneS) {
        return attachment.carrier().orElseThrow().reflectingWaterM(sceneS);
    }

    @Override
    public double dryShare(Vec3 atM, double sceneS) {
        return attachment.dryShare(atM, sceneS);
    }

    @Override
    public Actor drawnIn(FrozenEnvironment drawn) {
        return new RidingPropActor(prop, attachment.drawnIn(drawn));
    }

    @Override
    public ModelNodes nodes() {
        return prop.model().nodes();
    }
}
