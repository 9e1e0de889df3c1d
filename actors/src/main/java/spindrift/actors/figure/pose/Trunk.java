package spindrift.actors.figure.pose;

import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * The pose of a figure's spine.
 *
 * @param size the figure's height, as a multiple of {@link FigureBone#STATURE_M}
 * @param chest the chest's orientation. Its position, like the head's, is derived from the pelvis
 */
public record Trunk(double size, Pose pelvis, Pose chest, Pose head) {
    public Trunk {
        chest = Frames.at(chest, joint(size, spineOf(size, pelvis, chest), FigureBone.CHEST, BodySide.RIGHT));
        head = Frames.at(head, joint(size, neckOf(size, chest, head), FigureBone.HEAD, BodySide.RIGHT));
    }

    Pose spine() {
        return spineOf(size, pelvis, chest);
    }

    Pose neck() {
        return neckOf(size, chest, head);
    }

    public Vec3 shoulderM(BodySide side) {
        return joint(size, chest, FigureBone.UPPER_ARM, side);
    }

    public Vec3 hipM(BodySide side) {
        return joint(size, pelvis, FigureBone.THIGH, side);
    }

    /** Returns a point given in the chest's frame, at the standard size. */
    public Vec3 fromChestM(double right, double up, double forward) {
        return chest.pointToWorld(Frames.vector(right, up, forward).times(size));
    }

    /** Returns a point given in the pelvis's frame, at the standard size. */
    public Vec3 fromPelvisM(double right, double up, double forward) {
        return pelvis.pointToWorld(Frames.vector(right, up, forward).times(size));
    }

    public Trunk moved(Vec3 byM) {
        return new Trunk(size, Frames.at(pelvis, pelvis.positionM().plus(byM)), chest, head);
    }

    /** Returns it with the head turned to the right and tipped forwards. */
    public Trunk looking(double rightDeg, double downDeg) {
        return new Trunk(size, pelvis, chest, Frames.turned(head, rightDeg, downDeg, 0));
    }

    /** Returns the position of a bone's joint, given its parent's frame. */
    static Vec3 joint(double size, Pose parent, FigureBone bone, BodySide side) {
        return parent.pointToWorld(bone.offsetM(side).times(size));
    }

    private static Pose spineOf(double size, Pose pelvis, Pose chest) {
        return Frames.at(Frames.mix(pelvis, chest, 0.5), joint(size, pelvis, FigureBone.SPINE, BodySide.RIGHT));
    }

    private static Pose neckOf(double size, Pose chest, Pose head) {
        return Frames.at(Frames.mix(chest, head, 0.45), joint(size, chest, FigureBone.NECK, BodySide.RIGHT));
    }
}
