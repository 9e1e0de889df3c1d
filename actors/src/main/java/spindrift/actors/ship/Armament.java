package spindrift.actors.ship;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import spindrift.actors.state.AimTarget;

/**
 * A ship's guns and crew, and the broadsides that she is ordered to fire.
 *
 * @param reloadS the time to load a gun, before the crew's effect on it
 * @param orders in order of time
 */
public record Armament(
        @JsonProperty("gunsPerSide") int gunsPerSide,
        @JsonProperty("reloadS") double reloadS,
        @JsonProperty("hands") int hands,
        @JsonProperty("surgeon") boolean surgeon,
        @JsonProperty("orders") List<FireOrder> orders) {
    public static final Armament NONE = new Armament(0, 0, 0, false, List.of());

    /** An order to fire a broadside at {@code timeS}, and again whenever the guns are loaded up to {@code untilS}. */
    public record FireOrder(
            @JsonProperty("timeS") double timeS,
            @JsonProperty("untilS") double untilS,
            @JsonProperty("target") AimTarget target) {}

    public Armament {
        orders = List.copyOf(orders);
    }
}
