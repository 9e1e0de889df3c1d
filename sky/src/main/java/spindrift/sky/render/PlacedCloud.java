package spindrift.sky.render;

import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;

/** A cloud with its base's centre and its bounding box, relative to an eye: the uniforms of cloud_transform.glsl. */
record PlacedCloud(Cloud cloud, Vec3 baseM, Box bounds) implements Uniforms {
    /** How far the vertex shader can bend a shape, as a fraction of its radius. */
    private static final double BEND = 0.16;

    private static final double LARGEST_BENT_M = 2300;

    /** A cloud's blurred edge reaches this far past its bounds, in radians. */
    private static final double HORIZON_MARGIN = 0.03;

    private static final List<Vec3> SIDES = Stream.of(new Vec3(1, 0, 0), Vec3.UP, new Vec3(0, 0, 1))
            .flatMap(axis -> Stream.of(axis, axis.times(-1)))
            .toList();

    static PlacedCloud of(Cloud cloud, Box shapeBounds, Vec3 eyeM) {
        Vec3 offset = cloud.baseM().minus(eyeM);
        Vec3 base = offset.minus(Vec3.UP.times(Earth.dropM(offset.flat().length())));
        Vec3 half = shapeBounds.high().minus(shapeBounds.low()).times(0.5 * cloud.scale());
        Vec3 centre = shapeBounds.at(0.5, 0.5, 0.5).times(cloud.scale());
        Vec2 along = cloud.along();
        Vec2 flat = along.times(centre.x()).minus(along.turnedLeft().times(centre.z()));
        Vec3 middle = base.plus(flat.atHeight(centre.y() * cloud.stretch()));
        double marginM = BEND * Math.min(cloud.radiusM(), LARGEST_BENT_M * cloud.scale());
        Vec3 reach = new Vec3(
                Math.abs(along.x()) * half.x() + Math.abs(along.z()) * half.z() + marginM,
                half.y() * cloud.stretch() + 0.7 * Math.min(marginM, half.y() * cloud.stretch()),
                Math.abs(along.z()) * half.x() + Math.abs(along.x()) * half.z() + marginM);
        return new PlacedCloud(cloud, base, new Box(middle.minus(reach), middle.plus(reach)));
    }

    Vec3 centreM() {
        return bounds.at(0.5, 0.4, 0.5);
    }

    double finestCellM() {
        return cloud.shape().kind().cellM() * cloud.scale();
    }

    double rangeM() {
        return centreM().length();
    }

    /** Returns whether a line from the eye to any point of an eye-relative box crosses the cloud's bounds. */
    boolean mayHide(Box box) {
        // The box, scaled about the eye by some factor from 0 to 1, must overlap the bounds along every axis.
        double least = 0;
        double most = 1;
        for (Vec3 side : SIDES) {
            double reach = box.furthestAlong(side).dot(side);
            double start = bounds.furthestAlong(side.times(-1)).dot(side);
            if (reach > 0) {
                least = Math.max(least, start / reach);
            } else {
                most = Math.min(most, start / Math.min(reach, -Double.MIN_NORMAL));
            }
        }
        return least <= most;
    }

    /** Returns whether any of the cloud may be in front of the sea, for an eye at a height. */
    boolean mayHideSea(double eyeHeightM) {
        double nearestM = bounds.distanceTo(new Vec3(0, bounds.low().y(), 0));
        return nearestM < Earth.horizonDistanceM(eyeHeightM)
                && bounds.low().y() < nearestM * Earth.horizonSine(eyeHeightM);
    }

    /** Returns whether any of it may be above the horizon. */
    boolean mayHideSky(double eyeHeightM) {
        double furthestM = bounds.furthestAlong(baseM).flat().length();
        return bounds.high().y() > furthestM * (Earth.horizonSine(eyeHeightM) - HORIZON_MARGIN);
    }

    /** Returns a fade from 1 to 0, which ends at a fraction of the cloud kind's draw distance. */
    double distanceFade(double reachShare) {
        double reachM = reachShare * cloud.shape().kind().drawDistanceM();
        return Scalars.smoothstep(reachM, 0.75 * reachM, baseM.flat().length());
    }

    /** Returns the eye in the shape's frame. It inverts the broad bend of {@code placeVertex}, but not its noise. */
    Vec3 eyeInShapeM() {
        Vec2 eye = baseM.flat().times(-1);
        double across = -eye.dot(cloud.along().turnedLeft());
        Vec3 bent = new Vec3(eye.dot(cloud.along()), -baseM.y() / cloud.stretch(), across).times(1 / cloud.scale());
        return bent.minus(bendAt(bent.minus(bendAt(bent))));
    }

    private Vec3 bendAt(Vec3 pointM) {
        double radiusM = cloud.shape().kind().radiusM();
        Vec3 share = pointM.times(1 / radiusM);
        Vec3 phases = cloud.variation().times(Scalars.TAU);
        double x = StrictMath.sin(3.1 * share.y() + 1.9 * share.z() + phases.x());
        double y = StrictMath.sin(2.7 * share.z() + 2.3 * share.x() + phases.y());
        double z = StrictMath.sin(3.4 * share.x() - 2.1 * share.y() + phases.z());
        Vec3 bend = new Vec3(0.07 * x, 0.12 * Scalars.clamp(share.y(), 0, 1) * y, 0.07 * z);
        return bend.times(Math.min(radiusM, LARGEST_BENT_M));
    }

    @Override
    public void applyTo(Program program) {
        CloudKind kind = cloud.shape().kind();
        program.set("cloudBase", baseM, rangeM())
                .set("cloudSize", cloud.scale(), cloud.stretch(), kind.radiusM(), kind.featureScale())
                .set("cloudAlong", cloud.along())
                .set("cloudStorminess", cloud.stormShade())
                .set("cloudVariation", cloud.variation(), cloud.density());
    }
}
