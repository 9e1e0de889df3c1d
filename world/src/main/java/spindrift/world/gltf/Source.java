package spindrift.world.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A parsed glTF file: its structure, and the numbers and pictures that it points to. */
final class Source {
    private static final List<String> EXTENSIONS =
            List.of("KHR_texture_transform", "KHR_materials_emissive_strength", "KHR_mesh_quantization");

    /** Of the rest, only these change how numbers are stored. A camera does not mind lights, materials or meshes. */
    private static final List<String> PACKINGS = List.of("EXT_meshopt_compression", "KHR_meshopt_compression");

    /** What a file is read for. */
    enum Use {
        MODEL,
        CAMERA;

        private boolean allows(String extension) {
            return this == MODEL ? EXTENSIONS.contains(extension) : !PACKINGS.contains(extension);
        }
    }

    /** Held, because the JDK forgets the level of a logger that nobody holds. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("de.javagl");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    final GlTF gltf;
    private final List<AccessorModel> accessors;
    private final List<ImageModel> images;

    Source(Bundle bundle) {
        this(bundle, Use.MODEL);
    }

    Source(Bundle bundle, Use use) {
        GltfAssetV2 asset = parse(bundle.model, use);
        for (GltfReference reference : asset.getReferences()) {
            reference
                    .getTarget()
                    .accept(ByteBuffer.wrap(Objects.requireNonNull(bundle.files.get(reference.getUri())))
                            .order(ByteOrder.LITTLE_ENDIAN));
        }
        gltf = asset.getGltf();
        var linked = GltfModels.create(asset);
        accessors = linked.getAccessorModels();
        images = linked.getImageModels();
    }

    /** Reads the structure alone. */
    static GltfAssetV2 parse(byte[] file, Use use) {
        try {
            if (!(new GltfAssetReader().readWithoutReferences(new ByteArrayInputStream(file))
                    instanceof GltfAssetV2 asset)) {
                throw new Flaw("is not glTF 2.0. Export it as that.");
            }
            List<String> unknown = listed(asset.getGltf().getExtensionsRequired()).stream()
                    .filter(name -> !use.allows(name))
                    .toList();
            if (!unknown.isEmpty()) {
                throw new Flaw("requires " + String.join(" and ", unknown)
                        + ", which Spindrift does not support. Export it without that.");
            }
            return asset;
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new Flaw("is not a whole glTF 2.0 file. Export it again as .glb or .gltf.", e);
        }
    }

    /** A file leaves out its empty lists. */
    static <T> List<T> listed(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    int componentsOf(int accessor) {
        return accessors.get(accessor).getElementType().getNumComponents();
    }

    /** Every component of every element, with normalised integers scaled. */
    float[] floats(int accessor) {
        AccessorModel model = accessors.get(accessor);
        AccessorData data = model.getAccessorData();
        float[] values = new float[data.getTotalNumComponents()];
        for (int i = 0; i < values.length; i++) {
            values[i] = data instanceof AccessorFloatData floats ? floats.get(i) : (float) whole(data, i);
            if (model.isNormalized()) {
                values[i] = Math.max(values[i] / largest(data), -1);
            }
            if (!Float.isFinite(values[i])) {
                throw Flaw.damage("accessor " + accessor + " holds a number that is not finite");
            }
        }
        return values;
    }

    int[] wholes(int accessor) {
        AccessorData data = accessors.get(accessor).getAccessorData();
        return IntStream.range(0, data.getTotalNumComponents())
                .map(i -> whole(data, i))
                .toArray();
    }

    private static int whole(AccessorData data, int index) {
        if (data instanceof AccessorByteData bytes) {
            return bytes.getInt(index);
        }
        return data instanceof AccessorShortData shorts ? shorts.getInt(index) : ((AccessorIntData) data).get(index);
    }

    private static float largest(AccessorData data) {
        if (data instanceof AccessorByteData bytes) {
            return bytes.isUnsigned() ? 255 : 127;
        }
        return data instanceof AccessorShortData shorts ? (shorts.isUnsigned() ? 65_535 : 32_767) : 1;
    }

    /** Still encoded. */
    byte[] imageBytes(int image) {
        ByteBuffer data = images.get(image).getImageData();
        byte[] bytes = new byte[data.remaining()];
        data.duplicate().get(bytes);
        return bytes;
    }
}
