package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;

/**
 * One member of a crew. A crew's list keeps its order and its dead.
 *
 * @param hp hit points, from {@link #FULL_HP} to 0, which is dead
 * @param hurtS when the hand was last hurt or was killed. It is negative for harm from an earlier scene
 */
public record Hand(
        @JsonProperty("name") String name,
        @JsonProperty("trade") Trade trade,
        @JsonProperty("hp") int hp,
        @JsonProperty("hurtS") Optional<Double> hurtS) {
    public static final int FULL_HP = 100;

    /** The hit points below which a hand is badly hurt, and cannot work. */
    public static final int FIT_HP = 40;

    public boolean alive() {
        return hp > 0;
    }

    public boolean fit() {
        return hp >= FIT_HP;
    }
}
