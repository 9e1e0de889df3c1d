package spindrift.actors.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import spindrift.actors.gltf.ExtensionsJson.MeshoptJson;

/**
 * Decompresses one file's buffer views with meshoptimizer, each once. The library checks the compressed bytes, but
 * trusts the counts and strides, so those are checked here.
 */
final class MeshoptDecoder {
    private static final int MAX_MIB = 512;
    private static final int MAX_STRIDE = 256;

    /** The codec's greatest compression ratio. */
    private static final int MAX_COMPRESSION = 1024;

    private final Map<Integer, ByteBuffer> views = new HashMap<>();
    private long leftBytes = (long) MAX_MIB << 20;

    ByteBuffer decode(int view, MeshoptJson json, ByteBuffer packed) {
        return views.computeIfAbsent(view, unread -> {
            String name = "the compressed buffer view " + view;
            return unpack(name, json, packed, checkedSize(name, json, packed.limit()));
        });
    }

    private int checkedSize(String name, MeshoptJson json, int packedBytes) {
        if (!isValid(json)) {
            throw GltfException.damaged(name + " has an impossible mode, filter or stride");
        }
        if (json.count() <= 0 || json.count() > (long) MAX_COMPRESSION * packedBytes / json.byteStride()) {
            throw GltfException.damaged(name + " claims " + json.count() + " elements in " + packedBytes + " bytes");
        }
        leftBytes -= json.count() * json.byteStride();
        if (leftBytes < 0) {
            throw new GltfException("is over " + MAX_MIB + " MiB when it is decompressed. Simplify its meshes.");
        }
        return (int) json.count() * json.byteStride();
    }

    private static boolean isValid(MeshoptJson json) {
        int stride = json.byteStride();
        boolean indexStride = stride == Short.BYTES || stride == Integer.BYTES;
        return switch (json.mode().orElse("") + " " + json.filter().orElse("NONE")) {
            case "ATTRIBUTES NONE", "ATTRIBUTES EXPONENTIAL" -> stride > 0 && stride % 4 == 0 && stride <= MAX_STRIDE;
            case "ATTRIBUTES OCTAHEDRAL", "ATTRIBUTES COLOR" -> stride == 4 || stride == 8;
            case "ATTRIBUTES QUATERNION" -> stride == 8;
            case "TRIANGLES NONE" -> indexStride && json.count() % 3 == 0;
            case "INDICES NONE" -> indexStride;
            default -> false;
        };
    }

    private static ByteBuffer unpack(String name, MeshoptJson json, ByteBuffer packed, int size) {
        ByteBuffer memory = MemoryUtil.memAlloc(size + packed.limit());
        try {
            ByteBuffer output = memory.slice(0, size);
            ByteBuffer input = memory.slice(size, packed.limit()).put(0, packed, 0, packed.limit());
            long count = json.count();
            int stride = json.byteStride();
            int status =
                    switch (json.mode().orElseThrow()) {
                        case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(output, count, stride, input);
                        case "INDICES" -> MeshOptimizer.meshopt_decodeIndexSequence(output, count, stride, input);
                        default -> MeshOptimizer.meshopt_decodeVertexBuffer(output, count, stride, input);
                    };
            if (status != 0) {
                throw GltfException.damaged(name + " cannot be decompressed");
            }
            switch (json.filter().orElse("NONE")) {
                case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(output, count, stride);
                case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(output, count, stride);
                case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(output, count, stride);
                case "COLOR" -> MeshOptimizer.meshopt_decodeFilterColor(output, count, stride);
                default -> {}
            }
            return ByteBuffer.allocate(size).put(0, output, 0, size).order(ByteOrder.LITTLE_ENDIAN);
        } finally {
            MemoryUtil.memFree(memory);
        }
    }
}
