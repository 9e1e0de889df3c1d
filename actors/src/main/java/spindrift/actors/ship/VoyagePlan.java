package spindrift.actors.ship;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.actors.state.CarriedState;

/** What a ship brings from an earlier scene, and the contracts and claims that this scene gives her. */
public record VoyagePlan(@JsonProperty("carried") CarriedState carried) {
    public static final VoyagePlan NONE = new VoyagePlan(CarriedState.NOTHING);
}
