package spindrift.studio.atlas;

import java.util.Comparator;
import java.util.List;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.limit.Limit;
import spindrift.core.math.Vec2;
import spindrift.core.text.BundledFont;
import spindrift.titles.text.TextLabel;
import spindrift.world.query.NamedIsland;

/** Draws the atlas as one image: a map of the whole area, with insets of the first islands beside it. */
final class OverviewImage {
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
    private static final int INSET_ROWS = 4;
    private static final int MAX_INSETS = 24;
    private static final int MAP = INSET_ROWS * (MapTile.SIDE + CAPTION + GAP) - GAP;

    /** The least width of an island and its shelf on the map, whatever the scale. */
    private static final int MIN_ISLAND_PX = 44;

    private static final int NAME_PX = 15;

    private final Atlas atlas;
    private final int width;
    private final byte[] rgb;
    private final double metresPerPixel;

    private OverviewImage(Atlas atlas, FrameSize size) {
        this.atlas = atlas;
        width = size.width();
        rgb = new byte[size.pixels() * Frame.CHANNELS];
        metresPerPixel = 2 * atlas.area().radiusM() / MAP;
    }

    static Frame paint(Atlas atlas) {
        int insets = Math.min(atlas.islands().size(), MAX_INSETS);
        int columns = (insets + INSET_ROWS - 1) / INSET_ROWS;
        FrameSize size = new FrameSize(2 * MARGIN + MAP + columns * (MapTile.SIDE + GAP), TOP + MAP + MARGIN);
        OverviewImage image = new OverviewImage(atlas, size);
        image.fill(0, 0, size.width(), size.height(), PAPER);
        image.drawMap();
        for (int index = 0; index < insets; index++) {
            int left = MARGIN + MAP + 2 * GAP + index % columns * (MapTile.SIDE + GAP);
            image.drawInset(atlas.islands().get(index), left, TOP + index / columns * (MapTile.SIDE + CAPTION + GAP));
        }
        return new Frame(size, image.rgb);
    }

    private void drawMap() {
        text("Sea of seed " + atlas.overlay().seed(), 38, INK)
                .withFont(BundledFont.DISPLAY)
                .draw(rgb, width, MARGIN, 34);
        text("World x across and z down, in kilometres. Small islands are enlarged.", NAME_PX, FAINT)
                .draw(rgb, width, MARGIN, 80);
        drawBorder(MARGIN, TOP, MAP, 2);
        fill(MARGIN, TOP, MAP, MAP, MapColours.SEA);
        drawGraticule();
        atlas.islands().forEach(this::drawIsland);
        atlas.overlay().tracks().forEach(this::drawTrack);
        drawNames();
    }

    private void drawGraticule() {
        MapArea area = atlas.area();
        double powerM = StrictMath.pow(10, Math.floor(StrictMath.log10(area.radiusM() / 2)));
        double stepM = area.radiusM() > 5 * powerM ? 2 * powerM : powerM;
        Vec2 cornerM = area.centreM().minus(new Vec2(area.radiusM(), area.radiusM()));
        for (int line = 0; line * stepM <= 2 * area.radiusM(); line++) {
            Vec2 atM =
                    new Vec2(Math.ceil(cornerM.x() / stepM) + line, Math.ceil(cornerM.z() / stepM) + line).times(stepM);
            Vec2 at = pixelOf(atM);
            if (at.x() < MARGIN + MAP) {
                TextLabel tickLabel = text(Limit.format(atM.x() / 1000), NAME_PX, INK);
                fill((int) at.x(), TOP, 1, MAP, GRATICULE);
                tickLabel.draw(rgb, width, at.x() - tickLabel.widthPx() / 2, TOP + MAP + 12);
            }
            if (at.z() < TOP + MAP) {
                TextLabel tickLabel = text(Limit.format(atM.z() / 1000), NAME_PX, INK);
                fill(MARGIN, (int) at.z(), MAP, 1, GRATICULE);
                tickLabel.draw(rgb, width, MARGIN - 10 - tickLabel.widthPx(), at.z() - tickLabel.heightPx() / 2);
            }
        }
    }

    private int sideOf(MapIsland mapIsland) {
        return (int) Math.max(MIN_ISLAND_PX, 2 * mapIsland.island().spec().halfExtentM() / metresPerPixel);
    }

    /** Draws an island to scale. Pixels blend by keeping the darker value, so neighbours do not hide each other. */
    private void drawIsland(MapIsland mapIsland) {
        byte[] inset = TilePainter.paint(TileBounds.around(mapIsland), List.of(mapIsland))
                .rgb();
        int side = sideOf(mapIsland);
        int taps = (MapTile.SIDE + side - 1) / side;
        Vec2 corner = pixelOf(mapIsland.island().centreM()).minus(new Vec2(side, side).times(0.5));
        for (int pixel = 0; pixel < side * side; pixel++) {
            int x = (int) Math.round(corner.x()) + pixel % side;
            int y = (int) Math.round(corner.z()) + pixel / side;
            for (int channel = 0; channel < Frame.CHANNELS && isOnMap(x, y); channel++) {
                int sum = 0;
                for (int tap = 0; tap < taps * taps; tap++) {
                    int column = (pixel % side * taps + tap % taps) * MapTile.SIDE / (side * taps);
                    int row = (pixel / side * taps + tap / taps) * MapTile.SIDE / (side * taps);
                    sum += inset[(row * MapTile.SIDE + column) * Frame.CHANNELS + channel] & 0xff;
                }
                int at = (y * width + x) * Frame.CHANNELS + channel;
                int ink = sum / (taps * taps);
                boolean sea = (rgb[at] & 0xff) == MapColours.channel(MapColours.SEA, channel);
                rgb[at] = (byte) (sea ? ink : Math.min(ink, rgb[at] & 0xff));
            }
        }
    }

    private void drawTrack(MapTrack track) {
        int ink = track.kind() == MapTrack.Kind.SHIP ? SHIP_INK : CAMERA_INK;
        for (int index = 1; index < track.pointsM().size(); index++) {
            Vec2 from = pixelOf(track.pointsM().get(index - 1));
            Vec2 way = pixelOf(track.pointsM().get(index)).minus(from);
            int steps = (int) Math.min(way.length(), 2 * MAP) + 1;
            for (int step = 0; step <= steps; step++) {
                Vec2 at = from.plus(way.times((double) step / steps));
                if (isOnMap(at.x(), at.z())) {
                    fill((int) at.x() - 1, (int) at.z() - 1, 3, 3, ink);
                }
            }
        }
    }

    private void drawNames() {
        LabelLayout layout = new LabelLayout(
                new LabelLayout.LabelBox(new Vec2(MARGIN, TOP), new Vec2(MARGIN + MAP, TOP + MAP)),
                atlas.islands().stream().map(this::circleOf).toList());
        for (MapIsland mapIsland : atlas.islands().stream()
                .sorted(Comparator.comparingDouble(one -> one.island().centreM().x()))
                .toList()) {
            int ink = mapIsland.staged() ? CAMERA_INK : INK;
            TextLabel name = text(mapIsland.island().name(), NAME_PX, ink).truncatedTo(MapTile.SIDE);
            layout.place(circleOf(mapIsland), new Vec2(name.widthPx() + 4, name.heightPx() + 6))
                    .ifPresent(placement -> {
                        placement.leader().forEach(point -> fill((int) point.x(), (int) point.z(), 1, 1, ink));
                        Vec2 corner = placement.box().first();
                        name.draw(rgb, width, corner.x() + 2, corner.z() + 2);
                    });
        }
    }

    /** Returns the circle that labels avoid. It is smaller than the island's image, whose rim is open sea. */
    private LabelLayout.IslandCircle circleOf(MapIsland mapIsland) {
        return new LabelLayout.IslandCircle(pixelOf(mapIsland.island().centreM()), 0.35 * sideOf(mapIsland));
    }

    private void drawInset(MapIsland mapIsland, int left, int top) {
        TileBounds bounds = TileBounds.around(mapIsland);
        byte[] inset = TilePainter.paint(bounds, List.of(mapIsland)).rgb();
        drawBorder(left, top, MapTile.SIDE, 1);
        int stride = MapTile.SIDE * Frame.CHANNELS;
        for (int row = 0; row < MapTile.SIDE; row++) {
            System.arraycopy(inset, row * stride, rgb, ((top + row) * width + left) * Frame.CHANNELS, stride);
        }
        fill(left + 8, top + MapTile.SIDE - 10, (int) Math.round(100 / bounds.metresPerPixel()), 3, INK);
        text("100 m", 10, INK).draw(rgb, width, left + 8, top + MapTile.SIDE - 22);
        NamedIsland island = mapIsland.island();
        text(island.name(), 17, mapIsland.staged() ? CAMERA_INK : INK)
                .truncatedTo(MapTile.SIDE)
                .draw(rgb, width, left, top + MapTile.SIDE + 10);
        String caption = island.kind() + " at "
                + Limit.format(PolylineJson.rounded(island.centreM().x() / 1000, 10)) + ", "
                + Limit.format(PolylineJson.rounded(island.centreM().z() / 1000, 10));
        text(caption, 13, FAINT).truncatedTo(MapTile.SIDE).draw(rgb, width, left, top + MapTile.SIDE + 31);
    }

    private Vec2 pixelOf(Vec2 worldM) {
        return worldM.minus(atlas.area().centreM())
                .times(1 / metresPerPixel)
                .plus(new Vec2(MARGIN + MAP / 2.0, TOP + MAP / 2.0));
    }

    private static boolean isOnMap(double x, double y) {
        return x >= MARGIN && x < MARGIN + MAP && y >= TOP && y < TOP + MAP;
    }

    private static TextLabel text(String words, double sizePx, int colour) {
        return new TextLabel(words, BundledFont.SERIF, sizePx, colour, false);
    }

    /** Fills a slightly larger square, which shows as a border once the contents are drawn over it. */
    private void drawBorder(int left, int top, int side, int thickness) {
        fill(left - thickness, top - thickness, side + 2 * thickness, side + 2 * thickness, INK);
    }

    private void fill(int left, int top, int across, int down, int colour) {
        for (int y = top; y < top + down; y++) {
            for (int x = left; x < left + across; x++) {
                MapColours.put(rgb, y * width + x, colour);
            }
        }
    }
}
