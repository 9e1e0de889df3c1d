package spindrift.studio.atlas;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import spindrift.core.math.Vec2;

/** One map tile. Columns and rows count from the world's origin, so any two maps of a seed line up. */
record MapTile(int metresPerPixel, long column, long row) {
    static final int SIDE = 256;
    static final String FOLDER = "tiles";

    /** Matches the file names that {@link #file} gives, without the folder. */
    static final Pattern NAME = Pattern.compile("\\d+m_-?\\d+_-?\\d+\\.png");

    /** Returns the tiles that touch an island or its shelf, from 1 m a pixel up to one tile for the whole map. */
    static List<MapTile> covering(Atlas atlas) {
        Set<MapTile> tiles = new LinkedHashSet<>();
        for (int scale = 1; (double) scale * SIDE < 4 * atlas.area().radiusM(); scale *= 2) {
            double sideM = (double) scale * SIDE;
            for (MapIsland mapIsland : atlas.islands()) {
                Vec2 centreM = mapIsland.island().centreM();
                double reachM = mapIsland.island().spec().halfExtentM();
                for (long row = index(centreM.z() - reachM, sideM); row <= index(centreM.z() + reachM, sideM); row++) {
                    for (long column = index(centreM.x() - reachM, sideM);
                            column <= index(centreM.x() + reachM, sideM);
                            column++) {
                        Optional.of(new MapTile(scale, column, row))
                                .filter(tile -> tile.bounds().touches(mapIsland))
                                .ifPresent(tiles::add);
                    }
                }
            }
        }
        return List.copyOf(tiles);
    }

    private static long index(double metres, double sideM) {
        return (long) Math.floor(metres / sideM);
    }

    TileBounds bounds() {
        return new TileBounds(cornerM(), metresPerPixel);
    }

    /** Returns the north-west corner. */
    Vec2 cornerM() {
        return new Vec2((double) column, (double) row).times((double) metresPerPixel * SIDE);
    }

    /** Returns the tile's path, relative to the atlas's folder. */
    String file() {
        return FOLDER + "/" + metresPerPixel + "m_" + column + "_" + row + ".png";
    }
}
