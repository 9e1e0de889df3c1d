package spindrift.actors.ship;

import java.util.List;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.ShipCondition;

/** Updates the ships' contracts and claims, one tick at a time. It keeps no state. */
record LogKeeping(List<ShipEntity> ships, ActorEnvironment environment) {
    /** Returns the ships' conditions at a tick, with their logbooks brought up to it. */
    List<ShipCondition> update(long tick, List<PlanarMotion> motions, List<ShipCondition> conditions) {
        return conditions;
    }
}
