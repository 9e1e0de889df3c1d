package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;

/**
 * What a ship brings into a scene from an earlier one. Its times count from the new scene's start. It may come from a
 * file, so its values are checked.
 *
 * @param guns her guns, which have no orders. They are used if she has as many in the new scene
 * @param motion what she keeps of her motion besides her start, unless the new scene places her anew
 */
public record CarriedState(
        @JsonProperty("damage") Damage damage,
        @JsonProperty("guns") List<CarriedGun> guns,
        @JsonProperty("crew") List<Hand> crew,
        @JsonProperty("logbook") Logbook logbook,
        @JsonProperty("motion") Optional<CarriedMotion> motion) {
    private static final Limit HULL = new Limit("A ship's 'hull'", 0, 1, "");
    private static final Limit FLOODING = new Limit("A ship's 'flooding'", 0, 1, "");
    private static final Limit HP = new Limit("A hand's 'hp'", 0, Hand.FULL_HP, "");
    private static final Limit PAST = new Limit("The time of an event in an earlier scene", -1e9, 0, " s");
    private static final Limit REACH = new Limit("A claim's radius or a contract's distance", 0, 1e7, " m");

    public static final CarriedState NOTHING =
            new CarriedState(Damage.NONE, List.of(), List.of(), Logbook.EMPTY, Optional.empty());

    /** A {@link GunState} with no order. */
    public record CarriedGun(
            @JsonProperty("firedS") Optional<Double> firedS,
            @JsonProperty("loadedS") double loadedS,
            @JsonProperty("trainDeg") double trainDeg,
            @JsonProperty("elevationDeg") double elevationDeg) {
        public GunState toState() {
            return new GunState(firedS, loadedS, Optional.empty(), trainDeg, elevationDeg);
        }
    }

    /** A rate of turn, and the actual throttle and rudder, which lag the helm. */
    public record CarriedMotion(
            @JsonProperty("turnDegPerS") double turnDegPerS,
            @JsonProperty("throttle") double throttle,
            @JsonProperty("rudder") double rudder) {
        public PlanarMotion appliedTo(PlanarMotion motion) {
            return motion.moving(motion.speedMps(), motion.slipMps(), turnDegPerS)
                    .steered(throttle, rudder, motion.waypoint(), motion.pilot());
        }
    }

    public CarriedState {
        guns = List.copyOf(guns);
        crew = List.copyOf(crew);
        HULL.check(damage.hull());
        FLOODING.check(damage.flooding());
        damage.sinkingS().ifPresent(PAST::check);
        crew.forEach(hand -> HP.check(hand.hp()));
        logbook.claims().forEach(claim -> REACH.check(claim.radiusM()));
        logbook.contracts().forEach(contract -> REACH.check(contract.withinM()));
    }

    /** Returns this state for another kind of hull, without the holes, fires and broken masts of the old one. */
    public CarriedState inAnotherHull() {
        Damage kept = new Damage(
                damage.hull(), damage.flooding(), Vec2.ZERO, List.of(), List.of(), List.of(), damage.sinkingS());
        return new CarriedState(kept, List.of(), crew, logbook, motion);
    }

    public CarriedState withoutMotion() {
        return new CarriedState(damage, guns, crew, logbook, Optional.empty());
    }
}
