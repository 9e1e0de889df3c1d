package spindrift.actors.entity;

import java.util.Optional;
import java.util.function.DoubleFunction;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** A {@link Mount} whose actor and node have been found. It gives the world pose at any time of the scene. */
public final class Attachment {
    private final Optional<Actor> carrier;
    private final Optional<String> node;
    private final Vec3Curve offsetM;
    private final Pose sceneOrigin;

    Attachment(Optional<Actor> carrier, Optional<String> node, Vec3Curve offsetM, Pose sceneOrigin) {
        this.carrier = carrier;
        this.node = node;
        this.offsetM = offsetM;
        this.sceneOrigin = sceneOrigin;
    }

    public Optional<Actor> carrier() {
        return carrier;
    }

    /** Returns the world pose. Its axes are those of the actor or node, and with neither it is level and faces north. */
    public Pose poseAt(double sceneS) {
        return within(carrier.map(actor -> actor.poseAt(sceneS)).orElse(sceneOrigin), sceneS);
    }

    /** Returns the poses at {@code nowS} and earlier. See {@link Actor#posesUpTo}. */
    public DoubleFunction<Pose> posesUpTo(double nowS) {
        DoubleFunction<Pose> frames =
                carrier.map(actor -> actor.posesUpTo(nowS)).orElse(thenS -> sceneOrigin);
        return thenS -> within(frames.apply(thenS), thenS);
    }

    /** See {@link Actor#dryShare}. */
    public double dryShare(Vec3 atM, double sceneS) {
        return carrier.map(actor -> actor.dryShare(atM, sceneS)).orElse(1.0);
    }

    /** Returns this attachment on its actor as it is drawn in a time-lapse. See {@link Actor#drawnIn}. */
    public Attachment drawnIn(FrozenEnvironment drawn) {
        return new Attachment(carrier.map(actor -> actor.drawnIn(drawn)), node, offsetM, sceneOrigin);
    }

    private Pose within(Pose actorPose, double sceneS) {
        Pose frame = node.map(name -> carrier.orElseThrow().nodes().poseOf(name, sceneS))
                .map(actorPose::poseToWorld)
                .orElse(actorPose);
        return new Pose(frame.pointToWorld(offsetM.at(sceneS)), frame.forward(), frame.up());
    }
}
