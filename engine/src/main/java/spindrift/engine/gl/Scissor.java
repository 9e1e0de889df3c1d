package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL45C.glDisable;
import static org.lwjgl.opengl.GL45C.glEnable;
import static org.lwjgl.opengl.GL45C.glScissor;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** A scissor rectangle in pixels, from the bottom left. */
public record Scissor(int left, int bottom, int right, int top) {
    /** A margin for jitter, and for passes that read neighbouring pixels. */
    private static final int MARGIN_PX = 4;

    public static Scissor whole(FrameSize size) {
        return new Scissor(0, 0, size.width(), size.height());
    }

    /** Returns a rectangle around points in normalised device coordinates: x across and z up, from -1 to 1. */
    public static Scissor around(List<Vec2> points, FrameSize size) {
        DoubleSummaryStatistics across = points.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics up = points.stream().mapToDouble(Vec2::z).summaryStatistics();
        return new Scissor(
                pixel(across.getMin(), size.width(), -MARGIN_PX),
                pixel(up.getMin(), size.height(), -MARGIN_PX),
                pixel(across.getMax(), size.width(), MARGIN_PX),
                pixel(up.getMax(), size.height(), MARGIN_PX));
    }

    private static int pixel(double place, int side, int marginPx) {
        return (int) Scalars.clamp(0.5 * (place + 1) * side + marginPx, 0, side);
    }

    /** Runs passes with their clears and draws clipped to this rectangle. */
    public void clip(Runnable passes) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, bottom, right - left, top - bottom);
        try {
            passes.run();
        } finally {
            glDisable(GL_SCISSOR_TEST);
        }
    }
}
