package spindrift.engine.render;

import spindrift.core.ground.SeabedSample;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * The seabed around the eye, as a fine map that does not repeat within a coarse one: the uniforms of seabed.glsl.
 * Heights are from mean sea level, so that half floats are most precise at the waterline.
 */
public record Seabed(Texture near, Tiling nearTiling, Texture far, Tiling farTiling) implements Uniforms {
    /** Returns the level floor of the open sea. */
    static Seabed openSea(GlScope scope) {
        Target floor = Target.of(scope, 1, 1, Format.RGBA16F);
        floor.clearTo(-SeabedSample.OPEN.depthM());
        Tiling anywhere = Tiling.square(Vec2.ZERO, 1000);
        return new Seabed(floor.texture(), anywhere, floor.texture(), anywhere);
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/seabed.glsl")
                .set("nearSeabed", near)
                .set("nearSeabedTiling", nearTiling)
                .set("farSeabed", far)
                .set("farSeabedTiling", farTiling);
    }
}
