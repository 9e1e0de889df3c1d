package spindrift.actors.light;

import java.util.Optional;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.Attachment;
import spindrift.actors.entity.DrawList;
import spindrift.actors.entity.FrozenEnvironment;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The actor of a script's light. A spot light's pose faces along its cone. */
record LightActor(LightEntity light, Attachment attachment) implements Actor {
    static final double MAX_RANGE_M = 20_000;

    /** The default range at power 1. Light falls with the square of distance, so range grows as the root of power. */
    private static final double UNIT_RANGE_M = 40;

    /** The fraction of a cone's angle within which its light is full. */
    private static final double INNER_CONE = 0.6;

    @Override
    public String name() {
        return light.name();
    }

    @Override
    public Pose poseAt(double sceneS) {
        Pose mount = attachment.poseAt(sceneS);
        return light.cone()
                .map(cone -> Pose.of(
                        Vec3.ZERO, cone.yawDeg().at(sceneS), cone.pitchDeg().at(sceneS), 0))
                .map(mount::poseToWorld)
                .orElse(mount);
    }

    @Override
    public DrawList drawListAt(double sceneS) {
        double power = light.power().at(sceneS);
        Rgb colour = light.colour().at(sceneS).times(power);
        if (colour.luminance() == 0) {
            return DrawList.EMPTY;
        }
        Pose pose = poseAt(sceneS);
        double dry = dryShare(pose.positionM(), sceneS);
        if (dry == 0) {
            return DrawList.EMPTY;
        }
        double rangeM = light.rangeM()
                .map(range -> range.at(sceneS))
                .orElse(Math.min(UNIT_RANGE_M * Math.sqrt(power), MAX_RANGE_M));
        Optional<LocalLight.Spot> spot = light.cone()
                .map(cone -> cone.angleDeg().at(sceneS) / 2)
                .map(outerDeg -> new LocalLight.Spot(pose.forward(), INNER_CONE * outerDeg, outerDeg));
        return DrawList.of(new LocalLight(
                pose.positionM(),
                colour.times(dry),
                rangeM,
                light.sizeM().at(sceneS) / 2,
                spot,
                light.glow().at(sceneS),
                light.beam().at(sceneS),
                light.shadows()));
    }

    @Override
    public double dryShare(Vec3 atM, double sceneS) {
        return attachment.dryShare(atM, sceneS);
    }

    @Override
    public Actor drawnIn(FrozenEnvironment drawn) {
        return new LightActor(light, attachment.drawnIn(drawn));
    }
}
