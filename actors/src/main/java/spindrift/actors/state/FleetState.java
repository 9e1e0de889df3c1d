package spindrift.actors.state;

import java.util.List;

/** The state of a scene's floating bodies at one tick, apart from their heave, pitch and roll. An index is an id. */
public record FleetState(long tick, List<PlanarMotion> motions, List<ShipCondition> conditions, Gunfire gunfire) {
    public static final int TICKS_PER_SECOND = 60;

    public FleetState {
        motions = List.copyOf(motions);
        conditions = List.copyOf(conditions);
    }
}
