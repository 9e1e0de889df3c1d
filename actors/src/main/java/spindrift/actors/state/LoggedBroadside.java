package spindrift.actors.state;

/** A broadside that a player ordered. Its time is that of the first tick at or after the one in the log. */
public record LoggedBroadside(double timeS, AimTarget target) {}
