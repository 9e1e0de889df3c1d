package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import spindrift.actors.combat.FleetPoses;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** The poses that gunnery reads, from the ships' tracks and the scene's other actors. */
record SimulatedPoses(List<ShipTrack> tracks, ActorEnvironment environment) implements FleetPoses {
    @Override
    public Pose advanced(int id, long tick, PlanarMotion next) {
        Steering.Attitude attitude = tracks.get(id).stateAt(tick).attitude();
        return Pose.of(
                next.atM().atHeight(attitude.heightM()), next.headingDeg(), attitude.pitchDeg(), attitude.rollDeg());
    }

    @Override
    public Optional<DoubleFunction<Vec3>> pathOf(String name) {
        return environment
                .actors()
                .named(name)
                .map(actor -> sceneS -> actor.poseAt(sceneS).positionM());
    }
}
