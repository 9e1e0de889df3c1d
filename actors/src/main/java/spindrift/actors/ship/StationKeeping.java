package spindrift.actors.ship;

/** Steers a ship to hold her station on another. */
final class StationKeeping {
    /** The greatest throttle of a ship on station, so that she can catch up with a leader at full speed. */
    static final double RESERVE = 1.5;

    private StationKeeping() {}
}
