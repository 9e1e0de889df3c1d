package spindrift.actors.gltf;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import spindrift.actors.gltf.GltfJson.PrimitiveJson;

/** Reads the attributes and indices of a primitive, from its accessors or from what Draco decoded. */
final class PrimitiveData {
    static final String POSITION = "POSITION";

    /** The number of indices, or of vertices if it has none. */
    final int indexCount;

    private final GltfSource source;
    private final PrimitiveJson json;
    private final Map<String, AccessorData> decoded;
    private final IntUnaryOperator indices;
    private final int vertexCount;

    /** Creates one whose {@code decoded} attributes replace the accessors of the same names. */
    PrimitiveData(
            GltfSource source,
            PrimitiveJson json,
            Map<String, AccessorData> decoded,
            int indexCount,
            IntUnaryOperator indices) {
        this.source = source;
        this.json = json;
        this.decoded = decoded;
        this.indexCount = indexCount;
        this.indices = indices;
        vertexCount = accessorOf(POSITION)
                .orElseThrow()
                .requireComponents(POSITION, 3, 3)
                .checkedCount();
    }

    /** Checks an uncompressed primitive's counts against the file, without decoding it. */
    static PrimitiveData of(GltfSource source, PrimitiveJson json) {
        Optional<AccessorData> indices =
                json.indices().map(number -> source.accessor(number).requireComponents("indices", 1, 1));
        IntUnaryOperator lookup = indices.isPresent() ? indices.get()::index : IntUnaryOperator.identity();
        int indexCount =
                indices.orElseGet(() -> source.accessor(positionsOf(json))).checkedCount();
        return new PrimitiveData(source, json, Map.of(), indexCount, lookup);
    }

    static int positionsOf(PrimitiveJson json) {
        return json.attributes().getOrDefault(POSITION, -1);
    }

    /** Returns the element of the attributes that is at a place in the list of indices. */
    int element(int place) {
        int element = indices.applyAsInt(place);
        if (element < 0 || element >= vertexCount) {
            throw GltfException.damaged("a triangle uses a vertex that its mesh lacks");
        }
        return element;
    }

    boolean has(String attribute) {
        return json.attributes().containsKey(attribute);
    }

    Optional<AccessorData> accessorOf(String attribute) {
        return Optional.ofNullable(decoded.get(attribute))
                .or(() -> Optional.ofNullable(json.attributes().get(attribute)).map(source::accessor));
    }

    /** Returns an attribute's components for each element, with a default for those that the file lacks. */
    float[] attribute(String name, int components, float fallback, int[] elements) {
        return read(name, accessorOf(name), components, fallback, elements);
    }

    /** Returns a morph target's three components of an attribute for each element, which are 0 if it has none. */
    float[] offsets(int target, String name, int[] elements) {
        Optional<Integer> accessor =
                Optional.ofNullable(json.targets().get(target).get(name));
        return read("a morph target's " + name, accessor.map(source::accessor), 3, 0, elements);
    }

    private float[] read(String name, Optional<AccessorData> accessor, int components, float fallback, int[] elements) {
        float[] values = new float[components * elements.length];
        Arrays.fill(values, fallback);
        accessor.ifPresent(data -> {
            if (data.count < vertexCount) {
                throw GltfException.damaged("a mesh has fewer of " + name + " than it has vertices");
            }
            for (int vertex = 0; vertex < elements.length; vertex++) {
                data.copy(elements[vertex], values, components * vertex, Math.min(data.components, components));
            }
        });
        return values;
    }
}
