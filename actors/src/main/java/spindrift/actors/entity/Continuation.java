package spindrift.actors.entity;

import spindrift.core.curve.Curve;
import spindrift.core.curve.RgbCurve;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.math.Vec2;

/**
 * How a scene goes on from an earlier one. Its methods convert the earlier scene's times and positions.
 *
 * @param earlier the environment of the earlier scene
 * @param elapsedS the time of the earlier scene at which the later one starts
 * @param offsetM the earlier scene's origin, relative to the later one's
 */
public record Continuation(ActorEnvironment earlier, double elapsedS, Vec2 offsetM) {
    public double time(double earlierS) {
        return earlierS - elapsedS;
    }

    public Vec2 position(Vec2 earlierM) {
        return earlierM.plus(offsetM);
    }

    public Curve curve(Curve keyed) {
        return keyed.shifted(-elapsedS, 0);
    }

    public RgbCurve colour(RgbCurve keyed) {
        return new RgbCurve(curve(keyed.r()), curve(keyed.g()), curve(keyed.b()));
    }

    /** Converts a path in the scene. */
    public Vec3Curve path(Vec3Curve keyedM) {
        return path(keyedM, offsetM);
    }

    /** Converts a mount. An offset from an actor does not depend on the scene's origin. */
    public Mount mount(Mount mount) {
        return new Mount(
                mount.actor(), mount.node(), path(mount.atM(), mount.actor().isPresent() ? Vec2.ZERO : offsetM));
    }

    private Vec3Curve path(Vec3Curve keyedM, Vec2 byM) {
        return new Vec3Curve(
                keyedM.x().shifted(-elapsedS, byM.x()),
                curve(keyedM.y()),
                keyedM.z().shifted(-elapsedS, byM.z()));
    }
}
