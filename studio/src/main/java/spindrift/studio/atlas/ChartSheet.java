package spindrift.studio.atlas;

import java.util.Comparator;
import java.util.List;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Vec2;
import spindrift.engine.text.BundledFont;
import spindrift.engine.text.Label;
import spindrift.world.film.Limit;
import spindrift.world.lookout.NamedIsland;

/** Draws the atlas as one image: a map of the whole area, with insets of the first islands beside it. */
final class ChartSheet {
    private static final int PAPER = 0xf6f0df;
    private static final int INK = 0x2c2f33;
    private static final int FAINT = 0x6f6a5c;
    private static final int GRATICULE = 0xc9d0c9;
    private static final int CAMERA_INK = 0xa8236b;
    private static final int SHIP_INK = 0x1d4f91;

    private static final int MARGIN = 64;
    private static final int TOP = 120;
    private static final int GAP = 16;
    private static final int CAPTION = 44;
    private static final int PLAN_ROWS = 4;
    private static final int MOST_PLANS = 24;
    private static final int MAP = PLAN_ROWS * (Tile.SIDE + CAPTION + GAP) - GAP;

    /** The least width of an island and its shelf on the map, whatever the scale. */
    private static final int SMALLEST_PX = 44;

    private static final int NAME_PX = 15;

    private final Atlas atlas;
    private final int width;
    private final byte[] rgb;
    private final double metresPerPixel;

    private ChartSheet(Atlas atlas, FrameSize size) {
        this.atlas = atlas;
        width = size.width();
        rgb = new byte[size.pixels() * Frame.CHANNELS];
        metresPerPixel = 2 * atlas.area().radiusM() / MAP;
    }

    static Frame paint(Atlas atlas) {
        int plans = Math.min(atlas.isles().size(), MOST_PLANS);
        int columns = (plans + PLAN_ROWS - 1) / PLAN_ROWS;
        FrameSize size = new FrameSize(2 * MARGIN + MAP + columns * (Tile.SIDE + GAP), TOP + MAP + MARGIN);
        ChartSheet sheet = new ChartSheet(atlas, size);
        sheet.fill(0, 0, size.width(), size.height(), PAPER);
        sheet.drawMap();
        for (int index = 0; index < plans; index++) {
            int left = MARGIN + MAP + 2 * GAP + index % columns * (Tile.SIDE + GAP);
            sheet.drawPlan(atlas.isles().get(index), left, TOP + index / columns * (Tile.SIDE + CAPTION + GAP));
        }
        return new Frame(size, sheet.rgb);
    }

    private void drawMap() {
        text("Sea of seed " + atlas.itinerary().seed(), 38, INK)
                .in(BundledFont.DISPLAY)
                .draw(rgb, width, MARGIN, 34);
        text("World x across and z down, in kilometres. Small islands are enlarged.", NAME_PX, FAINT)
                .draw(rgb, width, MARGIN, 80);
        frame(MARGIN, TOP, MAP, 2);
        fill(MARGIN, TOP, MAP, MAP, Inks.SEA);
        drawGraticule();
        atlas.isles().forEach(this::drawIsland);
        atlas.itinerary().tracks().forEach(this::drawTrack);
        drawNames();
    }

    private void drawGraticule() {
        Area area = atlas.area();
        double powerM = StrictMath.pow(10, Math.floor(StrictMath.log10(area.radiusM() / 2)));
        double stepM = area.radiusM() > 5 * powerM ? 2 * powerM : powerM;
        Vec2 cornerM = area.centreM().minus(new Vec2(area.radiusM(), area.radiusM()));
        for (int line = 0; line * stepM <= 2 * area.radiusM(); line++) {
            Vec2 atM =
                    new Vec2(Math.ceil(cornerM.x() / stepM) + line, Math.ceil(cornerM.z() / stepM) + line).times(stepM);
            Vec2 at = pixelOf(atM);
            if (at.x() < MARGIN + MAP) {
                Label figure = text(Limit.plain(atM.x() / 1000), NAME_PX, INK);
                fill((int) at.x(), TOP, 1, MAP, GRATICULE);
                figure.draw(rgb, width, at.x() - figure.widthPx() / 2, TOP + MAP + 12);
            }
            if (at.z() < TOP + MAP) {
                Label figure = text(Limit.plain(atM.z() / 1000), NAME_PX, INK);
                fill(MARGIN, (int) at.z(), MAP, 1, GRATICULE);
                figure.draw(rgb, width, MARGIN - 10 - figure.widthPx(), at.z() - figure.heightPx() / 2);
            }
        }
    }

    private int sideOf(Isle isle) {
        return (int) Math.max(SMALLEST_PX, 2 * isle.island().spec().reachM() / metresPerPixel);
    }

    /** Draws an island to scale. Pixels blend by keeping the darker value, so neighbours do not hide each other. */
    private void drawIsland(Isle isle) {
        byte[] plan = TilePainter.paint(Window.about(isle), List.of(isle)).rgb();
        int side = sideOf(isle);
        int taps = (Tile.SIDE + side - 1) / side;
        Vec2 corner = pixelOf(isle.island().centreM()).minus(new Vec2(side, side).times(0.5));
        for (int pixel = 0; pixel < side * side; pixel++) {
            int x = (int) Math.round(corner.x()) + pixel % side;
            int y = (int) Math.round(corner.z()) + pixel / side;
            for (int channel = 0; channel < Frame.CHANNELS && isOnMap(x, y); channel++) {
                int sum = 0;
                for (int tap = 0; tap < taps * taps; tap++) {
                    int column = (pixel % side * taps + tap % taps) * Tile.SIDE / (side * taps);
                    int row = (pixel / side * taps + tap / taps) * Tile.SIDE / (side * taps);
                    sum += plan[(row * Tile.SIDE + column) * Frame.CHANNELS + channel] & 0xff;
                }
                int at = (y * width + x) * Frame.CHANNELS + channel;
                int ink = sum / (taps * taps);
                boolean sea = (rgb[at] & 0xff) == Inks.channel(Inks.SEA, channel);
                rgb[at] = (byte) (sea ? ink : Math.min(ink, rgb[at] & 0xff));
            }
        }
    }

    private void drawTrack(Track track) {
        for (int index = 1; index < track.pointsM().size(); index++) {
            Vec2 from = pixelOf(track.pointsM().get(index - 1));
            Vec2 way = pixelOf(track.pointsM().get(index)).minus(from);
            int steps = (int) Math.min(way.length(), 2 * MAP) + 1;
            for (int step = 0; step <= steps; step++) {
                Vec2 at = from.plus(way.times((double) step / steps));
                if (isOnMap(at.x(), at.z())) {
                    fill(
                            (int) at.x() - 1,
                            (int) at.z() - 1,
                            3,
                            3,
                            track.kind() == Track.Kind.SHIP ? SHIP_INK : CAMERA_INK);
                }
            }
        }
    }

    private void drawNames() {
        NameLayout layout = new NameLayout(
                new NameLayout.Box(new Vec2(MARGIN, TOP), new Vec2(MARGIN + MAP, TOP + MAP)),
                atlas.isles().stream().map(this::discOf).toList());
        for (Isle isle : atlas.isles().stream()
                .sorted(Comparator.comparingDouble(one -> one.island().centreM().x()))
                .toList()) {
            int ink = isle.staged() ? CAMERA_INK : INK;
            Label name = text(isle.island().name(), NAME_PX, ink).within(Tile.SIDE);
            layout.place(discOf(isle), new Vec2(name.widthPx() + 4, name.heightPx() + 6))
                    .ifPresent(placement -> {
                        placement.leader().forEach(point -> fill((int) point.x(), (int) point.z(), 1, 1, ink));
                        name.draw(
                                rgb,
                                width,
                                placement.box().first().x() + 2,
                                placement.box().first().z() + 2);
                    });
        }
    }

    /** Returns the circle that labels avoid. It is smaller than the island's image, whose rim is open sea. */
    private NameLayout.Disc discOf(Isle isle) {
        return new NameLayout.Disc(pixelOf(isle.island().centreM()), 0.35 * sideOf(isle));
    }

    private void drawPlan(Isle isle, int left, int top) {
        Window window = Window.about(isle);
        byte[] plan = TilePainter.paint(window, List.of(isle)).rgb();
        frame(left, top, Tile.SIDE, 1);
        int stride = Tile.SIDE * Frame.CHANNELS;
        for (int row = 0; row < Tile.SIDE; row++) {
            System.arraycopy(plan, row * stride, rgb, ((top + row) * width + left) * Frame.CHANNELS, stride);
        }
        fill(left + 8, top + Tile.SIDE - 10, (int) Math.round(100 / window.metresPerPixel()), 3, INK);
        text("100 m", 10, INK).draw(rgb, width, left + 8, top + Tile.SIDE - 22);
        NamedIsland island = isle.island();
        text(island.name(), 17, isle.staged() ? CAMERA_INK : INK)
                .within(Tile.SIDE)
                .draw(rgb, width, left, top + Tile.SIDE + 10);
        String about = island.kind() + " at "
                + Limit.plain(Outlines.rounded(island.centreM().x() / 1000, 10)) + ", "
                + Limit.plain(Outlines.rounded(island.centreM().z() / 1000, 10));
        text(about, 13, FAINT).within(Tile.SIDE).draw(rgb, width, left, top + Tile.SIDE + 31);
    }

    private Vec2 pixelOf(Vec2 worldM) {
        return worldM.minus(atlas.area().centreM())
                .times(1 / metresPerPixel)
                .plus(new Vec2(MARGIN + MAP / 2.0, TOP + MAP / 2.0));
    }

    private static boolean isOnMap(double x, double y) {
        return x >= MARGIN && x < MARGIN + MAP && y >= TOP && y < TOP + MAP;
    }

    private static Label text(String words, double sizePx, int colour) {
        return new Label(words, BundledFont.SERIF, sizePx, colour, false);
    }

    /** Fills a slightly larger square, which shows as a border once the contents are drawn over it. */
    private void frame(int left, int top, int side, int thickness) {
        fill(left - thickness, top - thickness, side + 2 * thickness, side + 2 * thickness, INK);
    }

    private void fill(int left, int top, int across, int down, int colour) {
        for (int y = top; y < top + down; y++) {
            for (int x = left; x < left + across; x++) {
                Inks.put(rgb, y * width + x, colour);
            }
        }
    }
}
