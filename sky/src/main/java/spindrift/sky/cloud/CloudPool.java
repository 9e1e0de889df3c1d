package spindrift.sky.cloud;

import java.util.List;
import spindrift.engine.cache.Arrays32;
import spindrift.engine.cache.BakeCache;
import spindrift.sky.atmosphere.Sun;

/**
 * The shapes that all worlds' clouds are made from, and their light at fixed steps along the sun's path. Both are baked
 * when first asked for, and cached. It is safe to ask for different shapes from different threads.
 */
public final class CloudPool {
    /** Sky time between the sun's baked positions. Light is blended between the two nearest. */
    public static final double SUN_STEP_S = 1800;

    /** Raise this whenever a shape or its light changes. */
    static final String NAME = "cloud-4-";

    private static final int STEPS_PER_DAY = 48;

    private final BakeCache cache;

    public CloudPool(BakeCache cache) {
        this.cache = cache;
    }

    public CloudShape shape(ShapeId id) {
        return CloudShape.fromBytes(
                cache.get(NAME + id.name(), () -> body(id).shape().toBytes()));
    }

    /** Four bytes a vertex for each level, at sky time {@code step * SUN_STEP_S}. */
    public List<int[]> sunlight(ShapeId id, long step) {
        int ofDay = Math.floorMod(step, STEPS_PER_DAY);
        return Arrays32.unpack(cache.get(
                NAME + id.name() + "-sun" + ofDay,
                () -> Arrays32.pack(body(id).sunlight(Sun.directionAt(ofDay * SUN_STEP_S)))));
    }

    private CloudBody body(ShapeId id) {
        return new CloudBody(id, cache.get(NAME + id.name() + "-field", () -> Sculptor.sculpt(id)));
    }
}
