package spindrift.studio.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.terrain.cook.IslandMap;
import spindrift.terrain.ground.Ground;

/** Paints one tile: depth tints and lines, shaded relief with contours, fresh water and the coast. */
final class TilePainter {
    /** The side of the height buffer, which has a border of one pixel for computing slopes. */
    private static final int PADDED = MapTile.SIDE + 2;

    /** The direction of the hill-shading light: north-west, by cartographic convention. */
    private static final Vec3 LIGHT = Vec3.ofBearing(315, 45);

    private static final double CONTOUR_M = 10;
    private static final int CONTOURS_PER_HEAVY = 5;
    private static final double BEACH_M = 2.5;
    private static final double UPLAND_M = 90;
    private static final double COAST_PX = 1.1;
    private static final double RIVER_M = 3.2;
    private static final double MIN_RIVER_PX = 1;

    private final TileBounds bounds;
    private final float[] heightsM = new float[PADDED * PADDED];
    private final @Nullable MapIsland[] owners = new MapIsland[PADDED * PADDED];
    private final float[] rivers = new float[PADDED * PADDED];

    private TilePainter(TileBounds bounds) {
        this.bounds = bounds;
        Arrays.fill(heightsM, (float) Ground.FLOOR_M);
    }

    /** Paints the islands in a region. Where they overlap, the higher shows. */
    static Frame paint(TileBounds bounds, List<MapIsland> mapIslands) {
        TilePainter painter = new TilePainter(bounds);
        for (MapIsland mapIsland : mapIslands) {
            if (bounds.touches(mapIsland)) {
                painter.sampleHeights(mapIsland);
                Vec2 centreM = mapIsland.island().centreM();
                riversOf(mapIsland.sketch()).forEach(river -> painter.drawRiver(river, centreM));
            }
        }
        byte[] rgb = new byte[MapTile.SIDE * MapTile.SIDE * Frame.CHANNELS];
        for (int pixel = 0; pixel < MapTile.SIDE * MapTile.SIDE; pixel++) {
            MapColours.put(rgb, pixel, painter.colourAt(1 + pixel % MapTile.SIDE, 1 + pixel / MapTile.SIDE));
        }
        return new Frame(new FrameSize(MapTile.SIDE, MapTile.SIDE), rgb);
    }

    /** Returns an island's streams, cut off at the coast, since their beds continue under the sea. */
    static List<List<Vec2>> riversOf(IslandMap sketch) {
        List<List<Vec2>> rivers = new ArrayList<>();
        for (List<Vec2> stream : sketch.waters().streams()) {
            int end = stream.size();
            while (end > 0 && sketch.heightM().at(stream.get(end - 1)) < 0) {
                end--;
            }
            if (end > 1) {
                rivers.add(stream.subList(0, Math.min(end + 1, stream.size())));
            }
        }
        return rivers;
    }

    /** Returns the world position of a padded pixel's centre. */
    private Vec2 placeOf(int x, int y) {
        return bounds.cornerM().plus(new Vec2(x - 0.5, y - 0.5).times(bounds.metresPerPixel()));
    }

    private Vec2 pixelOf(Vec2 worldM) {
        return worldM.minus(placeOf(0, 0)).times(1.0 / bounds.metresPerPixel());
    }

    private void sampleHeights(MapIsland mapIsland) {
        Grid grid = mapIsland.sketch().heightM();
        Vec2 first = placeOf(0, 0)
                .minus(mapIsland.island().centreM())
                .minus(grid.originM())
                .times(1 / grid.cellM());
        double step = bounds.metresPerPixel() / grid.cellM();
        float[] line = new float[grid.side()];
        for (int y = 0; y < PADDED; y++) {
            double row = first.z() + y * step;
            if (row < 1 || row >= grid.side() - 2) {
                continue;
            }
            int lastColumn = (int) Math.min(grid.side() - 1, first.x() + PADDED * step + 2);
            for (int column = (int) Math.max(0, first.x() - 1); column <= lastColumn; column++) {
                line[column] = cubic(grid.values(), ((int) row) * grid.side() + column, grid.side(), row % 1);
            }
            for (int x = 0; x < PADDED; x++) {
                double column = first.x() + x * step;
                if (column >= 1 && column < grid.side() - 2) {
                    float heightM = cubic(line, (int) column, 1, column - (int) column);
                    if (heightM > heightsM[y * PADDED + x]) {
                        heightsM[y * PADDED + x] = heightM;
                        owners[y * PADDED + x] = mapIsland;
                    }
                }
            }
        }
    }

    /** Interpolates with a Catmull-Rom spline, whose slope is continuous, so that shading shows no cells. */
    private static float cubic(float[] values, int index, int stride, double share) {
        double before = values[index - stride];
        double from = values[index];
        double to = values[index + stride];
        double after = values[index + 2 * stride];
        double cube = 3 * (from - to) + after - before;
        double square = 2 * before - 5 * from + 4 * to - after;
        return (float) (from + 0.5 * share * (to - before + share * (square + share * cube)));
    }

    /** Rasterises a river, which widens from its source. */
    private void drawRiver(List<Vec2> river, Vec2 originM) {
        for (int index = 1; index < river.size(); index++) {
            Vec2 from = pixelOf(originM.plus(river.get(index - 1)));
            Vec2 to = pixelOf(originM.plus(river.get(index)));
            double widthM = RIVER_M * Scalars.mix(0.35, 1, (double) index / river.size());
            double halfPx = Math.max(widthM / bounds.metresPerPixel(), MIN_RIVER_PX) / 2;
            double reach = halfPx + 1 + to.minus(from).length();
            for (int y = (int) Math.max(0, to.z() - reach); y <= Math.min(PADDED - 1, to.z() + reach); y++) {
                for (int x = (int) Math.max(0, to.x() - reach); x <= Math.min(PADDED - 1, to.x() + reach); x++) {
                    double cover = halfPx + 0.5 - PolylineJson.distanceM(new Vec2(x, y), from, to);
                    rivers[y * PADDED + x] = (float) Math.max(rivers[y * PADDED + x], cover);
                }
            }
        }
    }

    private int colourAt(int x, int y) {
        int index = y * PADDED + x;
        MapIsland mapIsland = owners[index];
        if (mapIsland == null) {
            return MapColours.SEA;
        }
        double heightM = heightsM[index];
        double east = heightsM[index + 1] - heightsM[index - 1];
        Vec2 rise = new Vec2(east, heightsM[index + PADDED] - heightsM[index - PADDED]).times(0.5);
        // The change of height per pixel, which converts a height difference to a distance in pixels.
        double stepM = Math.max(rise.length(), 1e-4);
        int colour = heightM > 0 ? land(mapIsland, heightM, rise, stepM) : sea(-heightM, stepM);
        if (heightM > 0) {
            colour = MapColours.mix(colour, MapColours.RIVER, rivers[index]);
            Vec2 ownM = placeOf(x, y).minus(mapIsland.island().centreM());
            double lakeM = mapIsland.sketch().waters().lakeDepthM().at(ownM);
            colour = MapColours.mix(colour, MapColours.mix(MapColours.RIVER, MapColours.LAKE, lakeM * 2), lakeM * 8);
        }
        return MapColours.mix(colour, MapColours.COAST, 0.9 * lineCoverage(heightM / stepM, COAST_PX));
    }

    private static int sea(double depthM, double stepM) {
        int band = 0;
        double cover = 0;
        for (double levelM : MapColours.DEPTHS_M) {
            band += depthM > levelM ? 1 : 0;
            cover = Math.max(cover, lineCoverage((depthM - levelM) / stepM, 0.8));
        }
        double open = Scalars.smoothstep(
                MapColours.DEPTHS_M.get(MapColours.DEPTHS_M.size() - 1), -Ground.FLOOR_M - 1, depthM);
        // Lines that would run together on a steep shelf are left out.
        double spacing = Scalars.smoothstep(2.5, 0.6, stepM);
        int tint = MapColours.mix(MapColours.DEPTH_TINTS.get(band), MapColours.SEA, open);
        return MapColours.mix(tint, MapColours.DEPTH_LINE, 0.55 * cover * spacing);
    }

    private int land(MapIsland mapIsland, double heightM, Vec2 rise, double stepM) {
        MapColours.LandColours colours =
                MapColours.landOf(mapIsland.island().spec().biome());
        Vec2 slope = rise.times(1.0 / bounds.metresPerPixel());
        int colour = MapColours.mix(colours.lowland(), colours.upland(), heightM / UPLAND_M);
        colour = MapColours.mix(colours.beach(), colour, Scalars.smoothstep(0.6 * BEACH_M, 1.4 * BEACH_M, heightM));
        colour = MapColours.mix(colour, colours.rock(), Scalars.smoothstep(0.9, 1.8, slope.length()));
        double lit = slope.times(-1).atHeight(1).normalized().dot(LIGHT) - LIGHT.y();
        colour = lit > 0
                ? MapColours.mix(colour, MapColours.HIGHLIGHT, 1.3 * lit)
                : MapColours.mix(colour, MapColours.SHADOW, -0.5 * lit);
        long contour = Math.round(heightM / CONTOUR_M);
        boolean heavy = contour % CONTOURS_PER_HEAVY == 0;
        double apartPx = CONTOUR_M * (heavy ? CONTOURS_PER_HEAVY : 1) / stepM;
        double cover = lineCoverage((heightM - (double) contour * CONTOUR_M) / stepM, heavy ? 1.2 : 0.7);
        return MapColours.mix(colour, MapColours.HEIGHT_LINE, 0.5 * cover * Scalars.smoothstep(2.5, 7, apartPx));
    }

    /** Returns a line's coverage of a pixel, from the pixel's distance to the line's centre. */
    private static double lineCoverage(double offPx, double widthPx) {
        return Scalars.clamp(widthPx / 2 + 0.5 - Math.abs(offPx), 0, 1);
    }
}
