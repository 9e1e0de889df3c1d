package spindrift.sky.cloud;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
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

    /** One shape's bakes. Those that are not cached share one baker, which is slow to make. */
    public final class ShapeBakes {
        private final CloudShapeId id;
        private final Supplier<CloudBaker> baker;

        private ShapeBakes(CloudShapeId id) {
            this.id = id;
            baker = Suppliers.memoize(() -> new CloudBaker(id, field(id)))::get;
        }

        public CloudShape shape() {
            return CloudShape.fromBytes(
                    cache.get(NAME + id.name(), () -> baker.get().shape().toBytes()));
        }

        /** Returns the baked sunlight for each level of detail, with four bytes for each vertex. */
        public List<int[]> sunlight(BakedLightDirection light) {
            return IntArrayCodec.unpack(cache.get(
                    NAME + id.name() + "-" + light.name(),
                    () -> IntArrayCodec.pack(baker.get().sunlight(light.direction()))));
        }
    }

    public ShapeBakes of(CloudShapeId id) {
        return new ShapeBakes(id);
    }

    /** Returns the shape's blurred density, which is about a half on its surface. */
    public Volume smoothedDensity(CloudShapeId id) {
        return CloudBaker.densityOf(CloudVolumeGenerator.field(id, field(id)))
                .halved()
                .blurred(FRINGE * id.kind().featureScale());
    }

    private byte[] field(CloudShapeId id) {
        return cache.get(NAME + id.name() + "-field", () -> CloudVolumeGenerator.generate(id));
    }
}
