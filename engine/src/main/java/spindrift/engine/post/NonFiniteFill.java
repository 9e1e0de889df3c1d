package spindrift.engine.post;

import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Readback;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;

/**
 * Replaces NaN and infinite pixels with the mean of their finite neighbours, and records the first in each frame. It
 * works in place and never waits for the device. A clean texture is read once and is not written.
 */
final class NonFiniteFill {
    private static final Variants MARK = new Variants("engine/non_finite_mark.comp");
    private static final Variants FILL = new Variants("engine/non_finite_fill.comp");

    /** The pixels that one work group covers, as in non_finite.glsl. */
    private static final int GROUP_WIDTH = 64;

    private static final int GROUP_HEIGHT = 32;

    private final FrameSize size;
    private final GpuBuffer marks;
    private final GpuBuffer first;

    NonFiniteFill(GlScope scope, FrameSize size) {
        this.size = size;
        long groups = (long) groups(size.width(), GROUP_WIDTH) * groups(size.height(), GROUP_HEIGHT);
        marks = GpuBuffer.ofBytes(scope, groups * GROUP_WIDTH * GROUP_HEIGHT / Byte.SIZE);
        first = GpuBuffer.of(scope, new int[] {Readback.NO_PIXEL});
    }

    private static int groups(int pixels, int perGroup) {
        return (pixels + perGroup - 1) / perGroup;
    }

    /** Repairs a radiance texture. It is RGBA16F, covers the frame, and may have a lower resolution. */
    void repair(Texture light) {
        repair(light, false);
    }

    /** Repairs such a texture, keeping unit length if it holds normals. */
    void repair(Texture texture, boolean normalised) {
        int across = groups(texture.width(), GROUP_WIDTH);
        int up = groups(texture.height(), GROUP_HEIGHT);
        MARK.get()
                .set("source", texture)
                .setInt("frameSize", size.width(), size.height())
                .storage(0, marks)
                .storage(1, first)
                .dispatch(across, up);
        FILL.get()
                .setInt("normalised", normalised ? 1 : 0)
                .image(0, texture)
                .storage(0, marks)
                .dispatch(across, up);
    }

    /** Returns the index of the first repaired pixel since {@link #reset}, counted in rows from the top left. */
    GpuBuffer first() {
        return first;
    }

    void reset() {
        first.replace(new int[] {Readback.NO_PIXEL});
    }
}
