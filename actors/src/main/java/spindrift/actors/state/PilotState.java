package spindrift.actors.state;

/**
 * What a ship's autopilot keeps between ticks.
 *
 * @param tack 1 if a sailing ship keeps the wind to starboard, -1 if to port, and 0 if she has not had to choose
 * @param beating whether she is bound for a point that is too close to the wind to steer for
 * @param anchored whether her anchor is down
 */
public record PilotState(int tack, boolean beating, boolean anchored, FormationAngles formation) {
    public static final PilotState NONE = new PilotState(0, false, false, FormationAngles.NONE);
    public static final PilotState ANCHORED = new PilotState(0, false, true, FormationAngles.NONE);

    /**
     * The angles between a leader's heading and the line on which a follower keeps station.
     *
     * @param beatDeg the angle from the leader's mean course to her heading, while she beats to windward
     * @param lagDeg the angle by which the line trails that course in a turn
     */
    public record FormationAngles(double beatDeg, double lagDeg) {
        public static final FormationAngles NONE = new FormationAngles(0, 0);
    }

    public PilotState onTack(int otherTack, boolean otherBeating) {
        return new PilotState(otherTack, otherBeating, anchored, formation);
    }
}
