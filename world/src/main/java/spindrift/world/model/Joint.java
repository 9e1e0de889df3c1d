package spindrift.world.model;

import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;

/** Where one joint takes the three axes and the origin of a model at rest. */
public record Joint(Vec3 x, Vec3 y, Vec3 z, Vec3 originM) {
    public static final Joint STILL = new Joint(new Vec3(1, 0, 0), Vec3.UP, new Vec3(0, 0, 1), Vec3.ZERO);

    /** Takes a point of the model at rest to a pose's position, and turns the rest about it. */
    public static Joint moving(Vec3 pivotM, Pose to) {
        return new Joint(to.starboard(), to.up(), to.forward().times(-1), to.placed(pivotM.times(-1)));
    }

    /** Where it takes a direction. */
    public Vec3 turned(Vec3 direction) {
        return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
    }

    /** Where it takes a point. */
    public Vec3 placed(Vec3 pointM) {
        return originM.plus(turned(pointM));
    }

    /** The joint that does another's work first, and then its own. */
    public Joint after(Joint first) {
        return new Joint(turned(first.x), turned(first.y), turned(first.z), placed(first.originM));
    }
}
