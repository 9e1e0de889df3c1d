package spindrift.actors.battle;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.state.Ball;
import spindrift.actors.state.Gunfire;
import spindrift.actors.state.Impact;
import spindrift.actors.state.ShipHistory;
import spindrift.core.noise.Hash;

/** A ball that a ship has fired, with its impact if it has landed. Its times may be a tick in the future. */
record FiredShot(Ball ball, Optional<Impact> impact) {
    /** Returns the shots of one ship that are in the air at a time, or that landed after an earlier one. */
    static List<FiredShot> of(ShipHistory ship, double sinceS, double sceneS) {
        Gunfire gunfire = ship.gunfireAt(sceneS);
        return Stream.concat(
                        gunfire.impacts().since(sinceS).stream()
                                .map(impact -> new FiredShot(impact.ball(), Optional.of(impact))),
                        gunfire.flying().stream().map(ball -> new FiredShot(ball, Optional.empty())))
                .filter(shot -> shot.ball.shooter() == ship.id())
                .sorted(Comparator.comparingDouble((FiredShot shot) -> shot.ball.firedS())
                        .thenComparingInt(shot -> shot.ball.gun()))
                .toList();
    }

    /** Returns the hits on one ship between two times. */
    static List<Impact> hitsOn(ShipHistory ship, double sinceS, double sceneS) {
        return ship.gunfireAt(sceneS).impacts().since(sinceS).stream()
                .filter(impact -> impact.ship().equals(Optional.of(ship.id())))
                .toList();
    }

    /** Returns a seed that differs for each ball. */
    static long seedOf(long shipSeed, Ball ball, String purpose) {
        return Hash.of(
                Hash.of(Hash.of(shipSeed, purpose), ball.shooter(), ball.gun()), Math.round(1000 * ball.firedS()));
    }

    /** Returns when it lands, which is infinite while that is not known. */
    double landsS() {
        return impact.map(Impact::timeS).orElse(Double.POSITIVE_INFINITY);
    }
}
