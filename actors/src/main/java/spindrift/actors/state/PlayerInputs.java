package spindrift.actors.state;

import java.util.Optional;

/** Live controls, which replace those that the script gives a ship. */
@FunctionalInterface
public interface PlayerInputs {
    PlayerInputs NONE = (tick, id) -> Optional.empty();

    /** Returns the controls that lead to a tick, if a player has this ship. It may wait for them. */
    Optional<PlayerInput> at(long tick, int id);
}
