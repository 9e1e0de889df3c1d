package spindrift.sky.cloud;

import java.util.List;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeCache;
import spindrift.core.cache.BakeKey;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.mesh.Volume;

/**
 * The cloud shapes that all worlds share, and their lighting from fixed directions. Both are baked on first use and
 * cached on disk. Different threads may ask for different shapes at once.
 */
@HashedCode
public record CloudLibrary(BakeCache cache) {
    private static final String NAME = BakeKey.of(CloudLibrary.class, "cloud") + "-";

    /** The blur radius, in feature scales, that puts an eye in fog just outside a cloud's surface. */
    private static final double FRINGE = 40;

    public CloudShape shape(CloudShapeId id) {
        return CloudShape.fromBytes(
                cache.get(NAME + id.name(), () -> baker(id).shape().toBytes()));
    }

    /** Returns the baked sunlight for each level of detail, with four bytes for each vertex. */
    public List<int[]> sunlight(CloudShapeId id, BakedLightDirection light) {
        return IntArrayCodec.unpack(cache.get(
                NAME + id.name() + "-" + light.name(),
                () -> IntArrayCodec.pack(baker(id).sunlight(light.direction()))));
    }

    /** Returns the shape's blurred density, which is about a half on its surface. */
    public Volume smoothedDensity(CloudShapeId id) {
        return CloudBaker.densityOf(CloudVolumeGenerator.field(id, field(id)))
                .halved()
                .blurred(FRINGE * id.kind().featureScale());
    }

    private CloudBaker baker(CloudShapeId id) {
        return new CloudBaker(id, field(id));
    }

    private byte[] field(CloudShapeId id) {
        return cache.get(NAME + id.name() + "-field", () -> CloudVolumeGenerator.generate(id));
    }
}
