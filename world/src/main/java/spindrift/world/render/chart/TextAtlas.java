package spindrift.world.render.chart;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spindrift.core.asset.Asset;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.core.text.BundledFont;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.titles.text.CoverageMask;
import spindrift.titles.text.TextLayout;
import spindrift.world.chart.ChartText;

/** Sets a sheet's texts, and packs those that are drawn into one image. */
final class TextAtlas {
    private static final int WIDTH = 4096;

    /** The texels in a point, which are more than the pixels of a 4K frame. */
    private static final double TEXELS_A_POINT = 6;

    /** The blank border of each text, which keeps its neighbours out of the smaller mipmap levels. */
    private static final int BORDER = 16;

    /** Every mipmap level that is read halves this exactly. */
    private static final int ROW_BLOCK = 64;

    /** A text in a face, with its size in points. */
    record SetText(TextLayout layout, double size) {
        /** Returns half its width and height, from the top of the capitals to the last baseline. */
        Vec2 half() {
            return new Vec2(layout.widthEm(), layout.heightEm()).times(size / 2);
        }

        /** Returns half its width and height, with room for descenders and flourishes. */
        Vec2 room() {
            return half().plus(new Vec2(0.2, 0.28).times(size));
        }

        SetText fittedTo(double width) {
            return new SetText(layout, Math.min(size, width / Math.max(layout.widthEm(), 1)));
        }
    }

    private record TextKey(ChartText text, BundledFont face, double trackingEm) {}

    /** A text's mask with its place in the image, and the same area in points from the text's centre. */
    private record PackedText(CoverageMask mask, int left, int top, Rectangle texels, Rectangle area) {}

    private final List<Asset> fonts;
    private final Map<TextKey, TextLayout> layouts = new HashMap<>();
    private final Map<SetText, PackedText> packed = new LinkedHashMap<>();
    private int nextLeft;
    private int rowTop;
    private int bottom;

    TextAtlas(List<Asset> fonts) {
        this.fonts = fonts;
    }

    SetText roman(ChartText text, double size, double trackingEm) {
        return set(new TextKey(text, BundledFont.ANTIQUE, trackingEm), size);
    }

    SetText italic(ChartText text, double size) {
        return set(new TextKey(text, BundledFont.ITALIC, 0), size);
    }

    private SetText set(TextKey key, double size) {
        return new SetText(layouts.computeIfAbsent(key, own -> own.text.layOut(own.face, fonts, own.trackingEm)), size);
    }

    /** Makes room for a text that is drawn after {@link #upload}. */
    void reserve(SetText text) {
        packed.computeIfAbsent(text, this::pack);
    }

    void draw(InkMesh ink, SetText text, Vec2 centre, Pen pen) {
        draw(ink, text, centre, 0, pen);
    }

    /** Draws a text, turned clockwise. After {@link #upload}, it can draw only those drawn or reserved before. */
    void draw(InkMesh ink, SetText text, Vec2 centre, double turnDeg, Pen pen) {
        PackedText place = packed.computeIfAbsent(text, this::pack);
        Vec2 right = Vec2.ofBearing(90 + turnDeg);
        List<Vec2> corners = place.area.corners().stream()
                .map(corner -> centre.plus(right.times(corner.x()))
                        .minus(right.turnedLeft().times(corner.z())))
                .toList();
        ink.image(corners, place.texels, pen);
    }

    /** Erases the lines around a text, and draws it. */
    void drawClear(InkMesh ink, SetText text, Vec2 centre, Pen pen) {
        Vec2 half = text.half();
        Pen eraser =
                Pen.PAPER.faded(0.92 * pen.opacity()).wide(1.05 * text.size()).feathered(0.45 * text.size());
        int rows = (int) Math.ceil(2 * half.z() / (0.8 * text.size()));
        for (int row = 0; row < rows; row++) {
            Vec2 middle = centre.plus(new Vec2(0, half.z() * ((2.0 * row + 1) / rows - 1) + 0.1 * text.size()));
            Vec2 reach = new Vec2(Math.max(half.x() - 0.3 * text.size(), 0), 0);
            ink.segment(middle.minus(reach), middle.plus(reach), eraser);
        }
        draw(ink, text, centre, pen);
    }

    private PackedText pack(SetText text) {
        double scale = Math.min(TEXELS_A_POINT, WIDTH / 4.0 / text.room().x());
        CoverageMask mask = text.layout().mask(text.size() * scale, 0, 0);
        int width = mask.width() + 2 * BORDER;
        int height = mask.height() + 2 * BORDER;
        if (nextLeft + width > WIDTH) {
            nextLeft = 0;
            rowTop = bottom;
        }
        Vec2 half = new Vec2(width, height).times(0.5);
        Vec2 centre = new Vec2(mask.left() - BORDER, mask.top() - BORDER)
                .plus(half)
                .times(1 / scale)
                .minus(text.half());
        PackedText place = new PackedText(
                mask,
                nextLeft + BORDER,
                rowTop + BORDER,
                new Rectangle(new Vec2(nextLeft, rowTop).plus(half), half),
                new Rectangle(centre, half.times(1 / scale)));
        nextLeft += width;
        bottom = Math.max(bottom, rowTop + height);
        return place;
    }

    Texture upload(GlScope scope) {
        int height = ROW_BLOCK * (1 + bottom / ROW_BLOCK);
        byte[] rgba = new byte[4 * WIDTH * height];
        for (PackedText place : packed.values()) {
            CoverageMask mask = place.mask;
            for (int y = 0; y < mask.height(); y++) {
                for (int x = 0; x < Math.min(mask.width(), WIDTH - place.left); x++) {
                    rgba[4 * ((place.top + y) * WIDTH + place.left + x)] = mask.coverage()[y * mask.width() + x];
                }
            }
        }
        return Texture.image(scope, WIDTH, height, rgba);
    }
}
