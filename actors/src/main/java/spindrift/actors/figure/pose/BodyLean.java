package spindrift.actors.figure.pose;

/**
 * How a standing person holds their trunk.
 *
 * @param crouchM how far the pelvis is lowered
 * @param forwardM how far the pelvis is ahead of the feet
 * @param bendDeg how far the chest is tipped forwards
 * @param twistDeg how far the chest is turned to the right
 */
public record BodyLean(double crouchM, double forwardM, double rightM, double bendDeg, double twistDeg) {
    public static final BodyLean ERECT = new BodyLean(0, 0, 0, 0, 0);

    public BodyLean plus(BodyLean other, double weight) {
        return new BodyLean(
                crouchM + weight * other.crouchM,
                forwardM + weight * other.forwardM,
                rightM + weight * other.rightM,
                bendDeg + weight * other.bendDeg,
                twistDeg + weight * other.twistDeg);
    }
}
