package spindrift.studio.atlas;

import spindrift.engine.math.Vec2;

/**
 * A square region of the world to paint, {@link Tile#SIDE} pixels across.
 *
 * @param cornerM the north-west corner
 */
record Window(Vec2 cornerM, double metresPerPixel) {
    /** Returns the smallest region that holds an island and its shelf. */
    static Window about(Isle isle) {
        double reachM = isle.island().spec().reachM();
        return new Window(isle.island().centreM().minus(new Vec2(reachM, reachM)), 2 * reachM / Tile.SIDE);
    }

    boolean touches(Isle isle) {
        double halfM = metresPerPixel * (Tile.SIDE / 2.0);
        Vec2 offM = isle.island().centreM().minus(cornerM.plus(new Vec2(halfM, halfM)));
        Vec2 outsideM = new Vec2(Math.max(Math.abs(offM.x()) - halfM, 0), Math.max(Math.abs(offM.z()) - halfM, 0));
        return outsideM.length() < isle.island().spec().reachM();
    }
}
