package spindrift.studio.atlas;

import spindrift.core.math.Vec2;

/** A square of the world to paint, {@link MapTile#SIDE} pixels across, given by its north-west corner. */
record TileBounds(Vec2 cornerM, double metresPerPixel) {
    /** Returns the smallest region that holds an island and its shelf. */
    static TileBounds around(MapIsland mapIsland) {
        double reachM = mapIsland.island().spec().halfExtentM();
        return new TileBounds(mapIsland.island().centreM().minus(new Vec2(reachM, reachM)), 2 * reachM / MapTile.SIDE);
    }

    boolean touches(MapIsland mapIsland) {
        double halfM = metresPerPixel * (MapTile.SIDE / 2.0);
        Vec2 offM = mapIsland.island().centreM().minus(cornerM.plus(new Vec2(halfM, halfM)));
        Vec2 outsideM = new Vec2(Math.max(Math.abs(offM.x()) - halfM, 0), Math.max(Math.abs(offM.z()) - halfM, 0));
        return outsideM.length() < mapIsland.island().spec().halfExtentM();
    }
}
