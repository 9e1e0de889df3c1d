package spindrift.terrain.render;

import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.render.OpaqueTargets;
import spindrift.engine.render.ViewTargets;

/**
 * The land's render targets for one view. They write the colour, range and depth of the view's {@link OpaqueTargets}.
 *
 * @param materials the material and normal textures of the G-buffer that materials.glsl describes
 * @param surfaces that whole G-buffer
 * @param lit the opaque colour. Its depth is the scene's mask, and holds each pixel's code, which masks the lighting of each material
 * @param water where streams are shaded. It borrows the scene's radiance, which is not yet drawn
 */
record LandBuffers(Target materials, Target surfaces, Target lit, Target water) {
    static LandBuffers create(ViewTargets view) {
        GlScope scope = view.scope();
        FrameSize size = view.settings().size();
        OpaqueTargets opaque = view.opaque();
        Target materials = Target.of(scope, size, Format.RGBA8, Format.RGBA8);
        return new LandBuffers(
                materials,
                new Target(scope, materials.texture(0), materials.texture(1), opaque.ranges(), opaque.depth()),
                new Target(scope, opaque.colour(), view.buffers().mask().depth()),
                new Target(scope, view.buffers().radiance().texture(), opaque.depth()));
    }
}
