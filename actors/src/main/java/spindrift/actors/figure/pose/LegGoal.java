package spindrift.actors.figure.pose;

import java.util.stream.Stream;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * Where a leg puts its foot.
 *
 * @param toesDeg how far the toes are bent up
 * @param splayDeg how far the knee is turned outwards
 */
public record LegGoal(Pose ankle, double toesDeg, double splayDeg) {
    /** The back of the heel, in the ankle's frame. */
    private static final Vec3 HEEL_M = new Vec3(0, -FigureBone.ANKLE_HEIGHT_M, 0.05);

    private static final double STANDING_SPLAY_DEG = 9;
    private static final Vec3 HALF_WIDTH_M = new Vec3(0.028, 0, 0);
    private static final double TOES_M = 0.06;
    private static final double MOST_TOES_DEG = 75;

    /**
     * Returns a foot that stands on a surface.
     *
     * @param sole the point of the surface under the ankle of a flat foot, with the surface's normal
     * @param heelDeg how far the foot is rolled forwards on its ball, or if negative, backwards on its heel
     */
    public static LegGoal standing(double size, Pose sole, double heelDeg) {
        Vec3 pivot = (heelDeg > 0 ? FigureBone.TOES.offsetM(BodySide.RIGHT) : HEEL_M).times(size);
        Pose rolled = Frames.turned(sole, 0, heelDeg, 0);
        Vec3 ankleM = sole.pointToWorld(pivot.flat().atHeight(0)).minus(rolled.directionToWorld(pivot));
        return new LegGoal(Frames.at(rolled, ankleM), Scalars.clamp(heelDeg, 0, MOST_TOES_DEG), STANDING_SPLAY_DEG);
    }

    /** Returns the height above a floor of the foot's lowest point. */
    public double clearanceM(Foothold foothold) {
        Vec3 ballM = FigureBone.TOES.offsetM(BodySide.RIGHT);
        Vec3 toesM = ballM.plus(Vec3.ofBearing(0, toesDeg).times(TOES_M));
        return Stream.of(HEEL_M, ballM, toesM)
                .flatMap(pointM -> Stream.of(pointM.plus(HALF_WIDTH_M), pointM.minus(HALF_WIDTH_M)))
                .map(pointM -> ankle.pointToWorld(pointM.times(foothold.size())))
                .mapToDouble(pointM -> pointM.y() - foothold.floorM().applyAsDouble(pointM.flat()))
                .min()
                .orElseThrow();
    }

    public LegGoal withSplay(double otherDeg) {
        return new LegGoal(ankle, toesDeg, otherDeg);
    }

    public LegGoal moved(Vec3 byM) {
        return new LegGoal(Frames.at(ankle, ankle.positionM().plus(byM)), toesDeg, splayDeg);
    }

    public LegGoal mix(LegGoal other, double share) {
        return new LegGoal(
                Frames.mix(ankle, other.ankle, share),
                Scalars.mix(toesDeg, other.toesDeg, share),
                Scalars.mix(splayDeg, other.splayDeg, share));
    }

    LegGoal placed(Pose frame) {
        return new LegGoal(frame.poseToWorld(ankle), toesDeg, splayDeg);
    }
}
