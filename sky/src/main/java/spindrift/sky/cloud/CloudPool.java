package spindrift.sky.cloud;

import java.util.List;
import spindrift.engine.cache.Arrays32;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.cache.BakeKey;
import spindrift.engine.mesh.Volume;

/**
 * The shapes that all worlds' clouds are made from, and their light from fixed directions. Both are baked when first asked
 * for, and cached. It is safe to ask for different shapes from different threads.
 */
public final class CloudPool {
    private static final String NAME = BakeKey.of(CloudPool.class, "cloud") + "-";

    /** An eye is in fog from about this many grains outside a cloud's surface. */
    private static final double FRINGE = 40;

    private final BakeCache cache;

    public CloudPool(BakeCache cache) {
        this.cache = cache;
    }

    public CloudShape shape(ShapeId id) {
        return CloudShape.fromBytes(
                cache.get(NAME + id.name(), () -> body(id).shape().toBytes()));
    }

    /** Four bytes a vertex for each level. */
    public List<int[]> sunlight(ShapeId id, LightNode node) {
        return Arrays32.unpack(cache.get(
                NAME + id.name() + "-" + node.name(), () -> Arrays32.pack(body(id).sunlight(node.direction()))));
    }

    /** The share of cloud about each point of a shape, which is near a half on its surface. */
    public Volume bulk(ShapeId id) {
        return CloudBody.densityOf(Sculptor.field(id, field(id)))
                .halved()
                .blurred(FRINGE * id.kind().grain());
    }

    private CloudBody body(ShapeId id) {
        return new CloudBody(id, field(id));
    }

    private byte[] field(ShapeId id) {
        return cache.get(NAME + id.name() + "-field", () -> Sculptor.sculpt(id));
    }
}
