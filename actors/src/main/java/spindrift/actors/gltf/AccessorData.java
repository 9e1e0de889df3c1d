package spindrift.actors.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import spindrift.actors.gltf.GltfJson.AccessorJson;
import spindrift.actors.gltf.GltfJson.SparseJson;
import spindrift.actors.gltf.GltfJson.SparsePartJson;

/** Reads the elements of one accessor in place. The constructor checks its counts against its buffers. */
final class AccessorData {
    /** The limit on the count of an accessor with no buffer view, which the file's size does not bound. */
    private static final int MAX_UNSTORED_ELEMENTS = 1 << 20;

    private enum ComponentType {
        BYTE(5120, 1, 127),
        UNSIGNED_BYTE(5121, 1, 255),
        SHORT(5122, 2, 32_767),
        UNSIGNED_SHORT(5123, 2, 65_535),
        INT(5124, 4, 1),
        UNSIGNED_INT(5125, 4, 1),
        FLOAT(5126, 4, 1);

        private final int code;
        private final int bytes;

        /** The stored value that means 1 in a normalised accessor. */
        private final float one;

        ComponentType(int code, int bytes, float one) {
            this.code = code;
            this.bytes = bytes;
            this.one = one;
        }

        double read(ByteBuffer data, int at) {
            return switch (this) {
                case BYTE -> data.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                case SHORT -> data.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
                case INT -> data.getInt(at);
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
                case FLOAT -> data.getFloat(at);
            };
        }
    }

    /** Evenly spaced elements in a buffer view. */
    private record Elements(ByteBuffer data, int offset, int stride, int count, ComponentType type) {
        double get(int element, int component) {
            return type.read(data, offset + element * stride + component * type.bytes);
        }
    }

    /** The elements that a sparse accessor replaces, and their values. */
    @SuppressWarnings("ArrayRecordComponent") // Replacements are never compared.
    private record Replacements(int[] sortedIndices, Elements values) {}

    final int count;
    final int components;

    private final String name;
    private final ComponentType type;
    private final boolean normalised;
    private final Optional<Elements> stored;
    private final Optional<Replacements> replacements;

    AccessorData(GltfSource source, int number) {
        AccessorJson json = GltfJson.item(source.gltf.accessors(), number, "accessor");
        name = "accessor " + number;
        type = typeOf(json.componentType());
        normalised = json.normalized();
        components = switch (json.type().orElse("")) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> throw GltfException.damaged(name + " is not a scalar, a vector or a 4 by 4 matrix");
        };
        if (json.count() < 0 || (json.bufferView().isEmpty() && json.count() > Integer.MAX_VALUE)) {
            throw GltfException.damaged(name + " claims " + json.count() + " elements");
        }
        stored = json.bufferView().map(view -> {
            ByteBuffer data = source.view(view);
            int stride = source.gltf.bufferViews().get(view).byteStride();
            return elements(data, json.byteOffset(), stride, json.count(), type, components);
        });
        count = (int) json.count();
        replacements = json.sparse().map(sparse -> replacementsOf(source, sparse));
    }

    /** Wraps the tightly packed elements that a decoder made. */
    AccessorData(String name, ByteBuffer data, int componentType, int components, int count, boolean normalised) {
        this.name = name;
        this.components = components;
        this.count = count;
        this.normalised = normalised;
        type = typeOf(componentType);
        stored = Optional.of(elements(data, 0, 0, count, type, components));
        replacements = Optional.empty();
    }

    private ComponentType typeOf(int code) {
        return Arrays.stream(ComponentType.values())
                .filter(known -> known.code == code)
                .findFirst()
                .orElseThrow(() -> GltfException.damaged(name + " has the unknown component type " + code));
    }

    /** Checks and wraps the elements of a buffer view. A stride of 0 means tightly packed. */
    private Elements elements(ByteBuffer data, long offset, int stride, long claimed, ComponentType of, int width) {
        int elementBytes = width * of.bytes;
        int step = stride == 0 ? elementBytes : stride;
        if (step < elementBytes || offset < 0 || offset > data.limit()) {
            throw GltfException.damaged(name + " has an impossible stride or offset");
        }
        long room = data.limit() - offset;
        if (claimed > Math.floorDiv(room - elementBytes, step) + 1) {
            throw GltfException.damaged(
                    name + " claims " + claimed + " elements, which do not fit in its " + room + " bytes");
        }
        return new Elements(data, (int) offset, step, (int) claimed, of);
    }

    private Replacements replacementsOf(GltfSource source, SparseJson sparse) {
        if (sparse.count() < 0 || sparse.indices().isEmpty() || sparse.values().isEmpty()) {
            throw GltfException.damaged("the sparse " + name + " lacks its indices or values");
        }
        SparsePartJson where = sparse.indices().get();
        SparsePartJson what = sparse.values().get();
        ByteBuffer indexView = source.view(where.bufferView());
        Elements indices = elements(indexView, where.byteOffset(), 0, sparse.count(), typeOf(where.componentType()), 1);
        int[] sorted = new int[indices.count];
        for (int i = 0; i < indices.count; i++) {
            double index = indices.get(i, 0);
            if (!(index < count && index > (i == 0 ? -1 : sorted[i - 1]))) {
                throw GltfException.damaged(
                        "the sparse " + name + " has indices that are out of order or out of range");
            }
            sorted[i] = (int) index;
        }
        ByteBuffer valueView = source.view(what.bufferView());
        return new Replacements(sorted, elements(valueView, what.byteOffset(), 0, sparse.count(), type, components));
    }

    /** Checks that the elements have from {@code fewest} to {@code most} components, and returns this. */
    AccessorData requireComponents(String use, int fewest, int most) {
        if (components < fewest || components > most) {
            throw GltfException.damaged(
                    name + " has " + components + " numbers to an element, which does not suit " + use);
        }
        return this;
    }

    /** Returns the count, after checking that it is safe to allocate. */
    int checkedCount() {
        int replaced = replacements.map(sparse -> sparse.sortedIndices.length).orElse(0);
        if (stored.isEmpty() && count - replaced > MAX_UNSTORED_ELEMENTS) {
            throw GltfException.damaged(name + " claims " + count + " elements, but the file stores only " + replaced);
        }
        return count;
    }

    /** Returns whether the file stores none of the elements. */
    boolean isEmpty() {
        return stored.isEmpty() && replacements.isEmpty();
    }

    /** Returns the value that means 1 for a colour. Some exporters leave {@code normalized} off integer colours. */
    float fullLevel() {
        return normalised ? 1 : type.one;
    }

    /** Returns a scalar element as it is stored, such as a vertex's index. */
    int index(int element) {
        return (int) raw(element, 0);
    }

    /** Copies an element's first components, with normalised integers scaled. */
    void copy(int element, float[] target, int first, int length) {
        for (int component = 0; component < length; component++) {
            float value = (float) raw(element, component);
            if (!Float.isFinite(value)) {
                throw GltfException.damaged(name + " holds a number that is not finite");
            }
            target[first + component] =
                    normalised && type != ComponentType.FLOAT ? Math.max(value / type.one, -1) : value;
        }
    }

    private double raw(int element, int component) {
        int replaced = replacements.isPresent() ? Arrays.binarySearch(replacements.get().sortedIndices, element) : -1;
        if (replaced >= 0) {
            return replacements.orElseThrow().values.get(replaced, component);
        }
        return stored.isPresent() ? stored.get().get(element, component) : 0;
    }
}
