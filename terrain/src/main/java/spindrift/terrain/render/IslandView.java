package spindrift.terrain.render;

import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.View;

/**
 * One island in one view: the uniforms of island_view.glsl. {@code slot} is its index among those drawn at full detail.
 * As {@code fade} falls from 1 to 0, it dithers into its far LOD. Nothing beyond {@code farM} is visible.
 */
record IslandView(View view, Vec2 centreM, int slot, double fade, double farM) implements Uniforms {
    IslandView(View view, Vec2 centreM, int slot, double fade) {
        this(view, centreM, slot, fade, Double.POSITIVE_INFINITY);
    }

    /** Returns the island's origin relative to the eye, on the curved sea. */
    Vec3 originM() {
        Vec2 offset = centreM.minus(view.eyeM().flat());
        return offset.atHeight(-view.eyeM().y() - Earth.dropM(offset.length()));
    }

    /** Returns the eye's position in the island's frame. */
    Vec3 eyeM() {
        return view.eyeM().minus(centreM.atHeight(0));
    }

    /** Returns whether any part of a box in the island's frame may be in view. */
    boolean isVisible(Box box) {
        Vec3 margin = new Vec3(0, 3, 0);
        return (farM == Double.POSITIVE_INFINITY || box.distanceTo(eyeM()) < farM)
                && view.isVisible(new Box(
                        box.low().plus(originM()).minus(margin),
                        box.high().plus(originM()).plus(margin)));
    }

    @Override
    public void applyTo(Program program) {
        program.with(view).set("islandEye", eyeM()).setInt("islandSlot", slot).set("islandFade", fade);
    }
}
