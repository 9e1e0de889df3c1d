package spindrift.actors.ship;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.actors.state.CarriedState;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/**
 * What a ship brings from an earlier scene, and the contracts and claims that this scene gives her. Positions are
 * relative to the scene's origin.
 */
public record VoyagePlan(
        @JsonProperty("carried") CarriedState carried,
        @JsonProperty("contracts") List<ContractOrder> contracts,
        @JsonProperty("claims") List<ClaimOrder> claims) {
    public static final VoyagePlan NONE = new VoyagePlan(CarriedState.NOTHING, List.of(), List.of());

    /** A contract that the ship takes on at {@code timeS}. */
    public record ContractOrder(
            @JsonProperty("timeS") double timeS,
            @JsonProperty("title") String title,
            @JsonProperty("toM") Vec2 toM,
            @JsonProperty("withinM") double withinM) {}

    /**
     * A claim that the ship makes at {@code timeS}.
     *
     * @param colour the colour of the flag. With none, {@link LogKeeping} chooses it
     */
    public record ClaimOrder(
            @JsonProperty("timeS") double timeS,
            @JsonProperty("centreM") Vec2 centreM,
            @JsonProperty("radiusM") double radiusM,
            @JsonProperty("colour") Optional<Rgb> colour) {}

    public VoyagePlan {
        contracts = List.copyOf(contracts);
        claims = List.copyOf(claims);
    }
}
