package spindrift.actors.combat;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Comparator;
import java.util.List;
import spindrift.actors.state.AimTarget;

/**
 * A ship's guns and crew, and the broadsides that she is ordered to fire.
 *
 * @param hands the size of her crew. With none, her guns work by themselves
 * @param surgeon whether one of the hands is a surgeon
 * @param orders in order of time
 */
public record Armament(
        @JsonProperty("battery") Battery battery,
        @JsonProperty("hands") int hands,
        @JsonProperty("surgeon") boolean surgeon,
        @JsonProperty("orders") List<FireOrder> orders) {
    public static final Armament NONE = new Armament(Battery.of(0), 0, false, List.of());

    /**
     * A ship's guns.
     *
     * @param reloadS the time to load one, before the crew's effect on it
     */
    public record Battery(
            @JsonProperty("perSide") int perSide,
            @JsonProperty("reloadS") double reloadS,
            @JsonProperty("muzzleMps") double muzzleMps) {
        /** Returns standard guns. They are slower than real ones, so that a camera can see a ball's arc. */
        public static Battery of(int perSide) {
            return new Battery(perSide, 10, 160);
        }
    }

    /**
     * An order to fire a broadside at {@code timeS}, and again whenever the guns are loaded up to {@code untilS}.
     *
     * @param noticeS how long before its time the order is known, so that the guns can be trained
     */
    public record FireOrder(
            @JsonProperty("timeS") double timeS,
            @JsonProperty("untilS") double untilS,
            @JsonProperty("target") AimTarget target,
            @JsonProperty("noticeS") double noticeS) {
        /** Creates a player's order, which comes with no notice. */
        public FireOrder(double timeS, double untilS, AimTarget target) {
            this(timeS, untilS, target, 0);
        }
    }

    public Armament {
        orders = orders.stream()
                .sorted(Comparator.comparingDouble(FireOrder::timeS))
                .toList();
    }

    public Armament withOrders(List<FireOrder> others) {
        return new Armament(battery, hands, surgeon, others);
    }
}
