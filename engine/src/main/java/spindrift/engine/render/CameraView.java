package spindrift.engine.render;

import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Box;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;

/** A perspective view. The pose is relative to the world position {@code originM}, and the jitter anti-aliases it. */
public record CameraView(Vec2 originM, CameraPose pose, FrameSize size, Vec2 jitterPx) implements View {
    private static final double NEAR_M = 0.05;

    @Override
    public Vec3 eyeM() {
        return pose.position().plus(originM.atHeight(0));
    }

    @Override
    public String variant() {
        return Program.PLAIN;
    }

    @Override
    public double pixelAngle() {
        return 2 * pose.tanHalfWidth() / size.width();
    }

    private double tanHalfHeight() {
        return pose.tanHalfWidth() * size.height() / size.width();
    }

    @Override
    public boolean isVisible(Box box) {
        double margin = pixelAngle() + pose.lensSample().shift().length();
        Vec3 forward = pose.forward();
        return withinSides(box, pose.right(), pose.tanHalfWidth() + margin)
                && withinSides(box, pose.up(), tanHalfHeight() + margin)
                && reaches(box, forward.x(), forward.y(), forward.z());
    }

    private boolean withinSides(Box box, Vec3 side, double tanHalf) {
        double x = pose.forward().x() * tanHalf;
        double y = pose.forward().y() * tanHalf;
        double z = pose.forward().z() * tanHalf;
        return reaches(box, x + side.x(), y + side.y(), z + side.z())
                && reaches(box, x - side.x(), y - side.y(), z - side.z());
    }

    /** Returns whether any of a box is on the inner side of a plane through the eye. It runs too often to allocate. */
    private static boolean reaches(Box box, double x, double y, double z) {
        return x * (x > 0 ? box.high() : box.low()).x()
                        + y * (y > 0 ? box.high() : box.low()).y()
                        + z * (z > 0 ? box.high() : box.low()).z()
                >= 0;
    }

    @Override
    public Vec2 project(Vec3 fromEye) {
        double depth = Math.max(fromEye.dot(pose.forward()), NEAR_M);
        double across = fromEye.dot(pose.right()) / (depth * pose.tanHalfWidth());
        double up = fromEye.dot(pose.up()) / (depth * tanHalfHeight());
        return new Vec2(across, up).minus(shift());
    }

    /** Returns the unit direction that {@link #project} takes to a point. */
    public Vec3 rayAt(Vec2 point) {
        Vec2 shifted = point.plus(shift());
        return pose.forward()
                .plus(pose.right().times(shifted.x() * pose.tanHalfWidth()))
                .plus(pose.up().times(shifted.z() * tanHalfHeight()))
                .normalized();
    }

    /** Returns the lens shift in normalised device coordinates. */
    private Vec2 shift() {
        Vec2 tangents = pose.lensSample().shift();
        return new Vec2(tangents.x() / pose.tanHalfWidth(), tangents.z() / tanHalfHeight());
    }

    @Override
    public boolean isInFront(Vec3 fromEye) {
        return fromEye.dot(pose.forward()) > NEAR_M;
    }

    @Override
    public void applyTo(Program program) {
        Vec2 jitter = new Vec2(2 * jitterPx.x() / size.width(), 2 * jitterPx.z() / size.height());
        program.declaredBy("engine/view.glsl")
                .set("eyeHeight", pose.position().y())
                .set("pixelAngle", pixelAngle())
                .set("viewSize", size.width(), size.height())
                .set("filterPhase", jitterPx.x() + 0.5)
                .set("viewRight", pose.right())
                .set("viewUp", pose.up())
                .set("viewForward", pose.forward())
                .set("viewTanHalf", pose.tanHalfWidth(), tanHalfHeight())
                .set("viewJitter", jitter.minus(shift()));
    }
}
