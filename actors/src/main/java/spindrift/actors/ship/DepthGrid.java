package spindrift.actors.ship;

import spindrift.core.math.Vec2;

/** A square grid over the sea, which finds on demand each cell's distance from water too shallow for a hull. */
final class DepthGrid {
    private static final int MOST_CELLS_ACROSS = 1500;

    /** The least spacing of soundings, which is about the terrain's own. */
    private static final double FINEST_M = 2.5;

    private static final byte CLEAR = 1;
    private static final byte SHOAL = 2;

    private final Keel keel;
    private final Vec2 cornerM;
    private final double cellM;
    private final int across;
    private final int reach;
    private final byte[] kinds;

    /** One more than the square of each cell's distance in cells from a shoal, or 0 if that is not yet known. */
    private final short[] distances;

    /** Creates a grid that reaches {@code halfM} from a centre, and measures distances up to {@code reachM}. */
    DepthGrid(Keel keel, Vec2 centreM, double halfM, double reachM) {
        this.keel = keel;
        cellM = Math.max(keel.body().lengthM() / 2, 2 * halfM / MOST_CELLS_ACROSS);
        reach = (int) Math.max(Math.ceil(reachM / cellM), 2);
        int half = (int) Math.ceil(halfM / cellM) + reach + 1;
        across = 2 * half + 1;
        cornerM = centreM.minus(new Vec2(half, half).times(cellM));
        kinds = new byte[across * across];
        distances = new short[across * across];
    }

    double cellM() {
        return cellM;
    }

    int cellAt(Vec2 atM) {
        Vec2 cells = atM.minus(cornerM).times(1 / cellM);
        return offset(0, (int) Math.round(cells.x()), (int) Math.round(cells.z()));
    }

    int offset(int cell, int east, int south) {
        return cell + east + south * across;
    }

    Vec2 centreM(int cell) {
        return cornerM.plus(new Vec2(cell % across, Math.floorDiv(cell, across)).times(cellM));
    }

    /** Returns the distance to the centre of the nearest shoal cell, up to the reach. It is 0 at the grid's edge. */
    double seaRoomM(int cell) {
        if (distances[cell] == 0) {
            distances[cell] = (short) (1 + squaredDistance(cell));
        }
        return cellM * Math.sqrt(distances[cell] - 1);
    }

    private int squaredDistance(int cell) {
        int column = cell % across;
        int row = cell / across;
        if (Math.min(column, row) <= reach || Math.max(column, row) >= across - 1 - reach) {
            return 0;
        }
        int least = reach * reach;
        for (int south = -reach; south <= reach; south++) {
            for (int east = -reach; east <= reach; east++) {
                int squared = east * east + south * south;
                if (squared < least && isShoal(offset(cell, east, south))) {
                    least = squared;
                }
            }
        }
        return least;
    }

    private boolean isShoal(int cell) {
        if (kinds[cell] == 0) {
            kinds[cell] = hasShoal(centreM(cell), cellM) ? SHOAL : CLEAR;
        }
        return kinds[cell] == SHOAL;
    }

    /** Sounds a square's centre, and then its quarters if the water is not deep enough to rule out a shoal. */
    private boolean hasShoal(Vec2 centreM, double sideM) {
        double spareM = keel.clearanceM(centreM) - keel.body().safeClearanceM();
        if (spareM < 0 || spareM > Keel.STEEPEST * sideM / 2 || sideM < 2 * FINEST_M) {
            return spareM < 0;
        }
        double stepM = sideM / 4;
        return hasShoal(centreM.plus(new Vec2(stepM, stepM)), sideM / 2)
                || hasShoal(centreM.plus(new Vec2(-stepM, stepM)), sideM / 2)
                || hasShoal(centreM.plus(new Vec2(stepM, -stepM)), sideM / 2)
                || hasShoal(centreM.plus(new Vec2(-stepM, -stepM)), sideM / 2);
    }
}
