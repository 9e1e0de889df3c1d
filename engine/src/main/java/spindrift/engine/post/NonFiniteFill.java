package spindrift.engine.post;

import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Readback;
import spindrift.engine.gl.Texture;

/**
 * Replaces NaN and infinite pixels with the mean of their finite neighbours, and records the first in each frame. It
 * works in place and never waits for the device. A clean texture is read once and is not written.
 */
final class NonFiniteFill {
    /** The pixels that one work group covers, as in non_finite.glsl. */
    private static final int GROUP_WIDTH = 64;

    private static final int GROUP_HEIGHT = 32;

    private final FrameSize size;
    private final Program mark;
    private final Program fill;
    private final GpuBuffer marks;
    private final GpuBuffer first;

    NonFiniteFill(GlScope scope, FrameSize size) {
        this.size = size;
        mark = new Program(scope, Program.PLAIN, "engine/non_finite_mark.comp");
        fill = new Program(scope, Program.PLAIN, "engine/non_finite_fill.comp");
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

    /** Repairs a normal texture, keeping unit length. */
    void repairNormals(Texture normals) {
        repair(normals, true);
    }

    private void repair(Texture texture, boolean normalised) {
        int across = groups(texture.width(), GROUP_WIDTH);
        int up = groups(texture.height(), GROUP_HEIGHT);
        mark.set("source", texture)
                .setInt("frameSize", size.width(), size.height())
                .storage(0, marks)
                .storage(1, first)
                .dispatch(across, up);
        fill.setInt("normalised", normalised ? 1 : 0)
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
