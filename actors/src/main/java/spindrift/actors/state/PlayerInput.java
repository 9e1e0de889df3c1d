package spindrift.actors.state;

import java.util.Optional;

/**
 * One player's controls at one tick.
 *
 * @param fire the target of a broadside that is ordered at this tick
 */
public record PlayerInput(double throttle, double rudder, Optional<AimTarget> fire) {}
