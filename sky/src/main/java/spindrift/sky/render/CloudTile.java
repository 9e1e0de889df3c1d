package spindrift.sky.render;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.View;

/**
 * The rectangle of the image that one cloud may cover, in texels from its lower left {@code corner}. Its grid is fixed
 * to the cloud, so that a pan does not make edges crawl.
 */
record CloudTile(PlacedCloud placed, Vec2 corner, int width, int height) {
    /** Sides are multiples of this, which keeps the atlas's downsampled copies aligned. */
    static final int BLOCK = 8;
    /** Margins for blur and edge noise: around a cloud, and past the image's edge. */
    private static final int MARGIN = 8;

    private static final int OVERSCAN = 16;

    /** Returns a cloud's tile, if it is visible. {@code texels} is the image's size. */
    static Optional<CloudTile> of(PlacedCloud placed, View view, Vec2 texels) {
        if (!view.isVisible(placed.bounds())) {
            return Optional.empty();
        }
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        DoubleSummaryStatistics up = new DoubleSummaryStatistics();
        for (Vec2 point : outline(placed, view)) {
            across.accept((point.x() + 1) / 2 * texels.x());
            up.accept((point.z() + 1) / 2 * texels.z());
        }
        Vec2 middle = view.project(placed.centreM());
        TexelRange x = TexelRange.of(across, (Scalars.clamp(middle.x(), -2, 2) + 1) / 2 * texels.x(), texels.x());
        TexelRange y = TexelRange.of(up, (Scalars.clamp(middle.z(), -2, 2) + 1) / 2 * texels.z(), texels.z());
        return x.length > 0 && y.length > 0
                ? Optional.of(new CloudTile(placed, new Vec2(x.start, y.start), x.length, y.length))
                : Optional.empty();
    }

    /** Returns projected points of the cloud's box that enclose the cloud. */
    private static List<Vec2> outline(PlacedCloud placed, View view) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < 18; i++) {
            Vec3 point = placed.bounds().at(i % 3 / 2.0, Math.floorDiv(i, 9), Math.floorDiv(i, 3) % 3 / 2.0);
            if (!view.isInFront(point)) {
                return List.of(new Vec2(-2, -2), new Vec2(2, 2));
            }
            points.add(view.project(point));
        }
        return points;
    }

    private record TexelRange(double start, int length) {
        static TexelRange of(DoubleSummaryStatistics covered, double anchor, double side) {
            double low = Math.max(covered.getMin() - MARGIN, -OVERSCAN);
            double high = Math.min(covered.getMax() + MARGIN, side + OVERSCAN);
            double start = anchor + Math.floor((low - anchor) / BLOCK) * BLOCK;
            return new TexelRange(start, high > low ? (int) Math.ceil((high - start) / BLOCK) * BLOCK : 0);
        }
    }
}
