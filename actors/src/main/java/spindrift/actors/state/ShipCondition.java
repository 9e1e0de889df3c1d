package spindrift.actors.state;

import java.util.List;
import spindrift.core.digest.HashedApart;

/**
 * The state of a ship apart from her motion. It is {@link #PLAIN} for one that takes no part in any action.
 *
 * @param guns the starboard guns from bow to stern, and then the port guns
 */
public record ShipCondition(
        Damage damage,
        @HashedApart List<GunState> guns,
        @HashedApart List<Hand> crew,
        @HashedApart Logbook logbook) {
    public static final ShipCondition PLAIN = new ShipCondition(Damage.NONE, List.of(), List.of(), Logbook.EMPTY);

    public ShipCondition {
        guns = List.copyOf(guns);
        crew = List.copyOf(crew);
    }

    public ShipCondition withDamage(Damage next) {
        return next.equals(damage) ? this : new ShipCondition(next, guns, crew, logbook);
    }

    public ShipCondition withGuns(List<GunState> next) {
        return next.equals(guns) ? this : new ShipCondition(damage, next, crew, logbook);
    }

    public ShipCondition withCrew(List<Hand> next) {
        return next.equals(crew) ? this : new ShipCondition(damage, guns, next, logbook);
    }

    public ShipCondition withLogbook(Logbook next) {
        return next.equals(logbook) ? this : new ShipCondition(damage, guns, crew, next);
    }
}
