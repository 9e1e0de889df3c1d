package spindrift.engine.render;

import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Box;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/** A mapping between directions from the eye and a target's pixels: the Java side of view.glsl. */
public sealed interface View extends Uniforms permits CameraView, SkyMapView {
    /** The eye, in the world's own coordinates. The GPU sees positions relative to it. */
    Vec3 eyeM();

    FrameSize size();

    /** The shader variant that draws through it. */
    String variant();

    /** The angle of one pixel at the picture's centre, in radians. */
    double pixelAngle();

    /** Whether any of a box, given from the eye, may be in the picture. */
    boolean sees(Box box);

    /** Where a point appears, from -1 to 1 across (x) and up (z). A point behind the eye lands far outside. */
    Vec2 project(Vec3 fromEye);

    /** Whether {@link #project} bounds the point's neighbourhood, as it does for all in front of the eye. */
    boolean faces(Vec3 fromEye);
}
