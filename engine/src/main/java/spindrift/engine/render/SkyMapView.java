package spindrift.engine.render;

import spindrift.core.frame.FrameSize;
import spindrift.core.math.Box;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;

/** The environment map's view: the whole sky from a world position at sea level, stereographic around the zenith. */
public record SkyMapView(Vec2 positionM) implements View {
    /** The shader variant that draws through this view. */
    public static final String VARIANT = "SKY_MAP";

    public static final FrameSize SIZE = new FrameSize(512, 512);

    /** The horizon's radius in the map. The rest is a margin, so that blurred levels keep the horizon's colour. */
    private static final double HORIZON_RADIUS = 0.9;

    private static final double EYE_HEIGHT_M = 2;

    @Override
    public Vec3 eyeM() {
        return positionM.atHeight(EYE_HEIGHT_M);
    }

    @Override
    public FrameSize size() {
        return SIZE;
    }

    @Override
    public String variant() {
        return VARIANT;
    }

    @Override
    public double pixelAngle() {
        return 2 / (HORIZON_RADIUS * SIZE.width());
    }

    @Override
    public boolean isVisible(Box box) {
        return box.high().y() > 0;
    }

    @Override
    public Vec2 project(Vec3 fromEye) {
        return fromEye.flat().times(HORIZON_RADIUS / (fromEye.length() + fromEye.y()));
    }

    @Override
    public boolean isInFront(Vec3 fromEye) {
        return true;
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/view.glsl")
                .set("eyeHeight", EYE_HEIGHT_M)
                .set("pixelAngle", pixelAngle())
                .set("viewSize", SIZE.width(), SIZE.height());
    }
}
