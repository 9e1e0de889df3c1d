package spindrift.sky.cloud;

import java.util.List;
import spindrift.engine.cache.Arrays32;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.cache.BakeKey;
import spindrift.engine.mesh.Volume;

/**
 * The cloud shapes that all worlds share, and their lighting from fixed directions. Both are baked on first use and
 * cached on disk. Different threads may ask for different shapes at once.
 */
public final class CloudPool {
    private static final String NAME = BakeKey.of(CloudPool.class, "cloud") + "-";

    /** The blur radius, in feature scales, that puts an eye in fog just outside a cloud's surface. */
    private static final double FRINGE = 40;

    private final BakeCache cache;

    public CloudPool(BakeCache cache) {
        this.cache = cache;
    }

    public CloudShape shape(ShapeId id) {
        return CloudShape.fromBytes(
                cache.get(NAME + id.name(), () -> body(id).shape().toBytes()));
    }

    /** Returns the baked sunlight for each level of detail, with four bytes for each vertex. */
    public List<int[]> sunlight(ShapeId id, LightNode node) {
        return Arrays32.unpack(cache.get(
                NAME + id.name() + "-" + node.name(), () -> Arrays32.pack(body(id).sunlight(node.direction()))));
    }

    /** Returns the shape's blurred density, which is about a half on its surface. */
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
