package spindrift.terrain.render;

import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Box;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.View;

/**
 * One island as one camera sees it: the Java side of island_view.glsl.
 *
 * @param slot numbers the island among those that are lit in one picture
 * @param presence from 0 to 1. Below 1 the island is giving way to its far stamp, pixel by pixel.
 */
record IslandView(View view, Vec2 centreM, int slot, double presence) implements Uniforms {
    /** The island's origin from the eye, on the curved sea. */
    Vec3 originM() {
        Vec2 offset = centreM.minus(view.eyeM().flat());
        return offset.atHeight(-view.eyeM().y() - Earth.dropM(offset.length()));
    }

    /** The eye, in the island's frame. */
    Vec3 eyeM() {
        return view.eyeM().minus(centreM.atHeight(0));
    }

    /** Whether any of a box in the island's frame may be in the picture. */
    boolean sees(Box box) {
        Vec3 slack = new Vec3(0, 3, 0);
        return view.sees(new Box(
                box.low().plus(originM()).minus(slack),
                box.high().plus(originM()).plus(slack)));
    }

    @Override
    public void applyTo(Program program) {
        program.with(view).set("islandEye", eyeM()).setInt("islandSlot", slot).set("islandPresence", presence);
    }
}
