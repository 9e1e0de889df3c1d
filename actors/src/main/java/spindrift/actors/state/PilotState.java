package spindrift.actors.state;

/**
 * What a ship's autopilot keeps between ticks.
 *
 * @param tack 1 if a sailing ship keeps the wind to starboard, -1 if to port, and 0 if she has not had to choose
 * @param anchored whether her anchor is down
 * @param formationLagDeg the angle by which the line of her convoy trails her leader's heading in a turn
 */
public record PilotState(int tack, boolean anchored, double formationLagDeg) {
    public static final PilotState NONE = new PilotState(0, false, 0);
    public static final PilotState ANCHORED = new PilotState(0, true, 0);

    public PilotState onTack(int other) {
        return new PilotState(other, anchored, formationLagDeg);
    }
}
