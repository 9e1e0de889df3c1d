package spindrift.actors.gltf;

import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import spindrift.actors.gltf.ExtensionsJson.DracoJson;
import spindrift.actors.gltf.GltfJson.PrimitiveJson;

/** Decompresses a Draco primitive. */
final class DracoDecoder {
    // The header's layout, from the Draco 2.2 bitstream specification.
    private static final int MAJOR_VERSION = 5;
    private static final int MINOR_VERSION = 6;
    private static final int METHOD = 8;
    private static final int FLAGS = 9;
    private static final int HEADER_BYTES = 11;
    private static final int EDGEBREAKER = 1;

    /** More triangles than this for each byte cannot be a real mesh. A flat grid has under a thousand. */
    private static final int MAX_TRIANGLES_PER_BYTE = 4096;

    /** The component types of glTF, by Draco's codes. */
    private static final Map<Integer, Integer> COMPONENT_TYPES = Map.ofEntries(
            Map.entry(DataType.INT8, 5120),
            Map.entry(DataType.UINT8, 5121),
            Map.entry(DataType.INT16, 5122),
            Map.entry(DataType.UINT16, 5123),
            Map.entry(DataType.INT32, 5124),
            Map.entry(DataType.UINT32, 5125),
            Map.entry(DataType.FLOAT32, 5126));

    private DracoDecoder() {}

    /** Decodes a primitive, which may have no more triangles and vertices than it has indices. */
    static PrimitiveData decode(GltfSource source, PrimitiveJson primitive, DracoJson draco, long indexCount) {
        String name = "the Draco mesh in buffer view " + draco.bufferView();
        ByteBuffer packed = source.view(draco.bufferView());
        byte[] bytes = new byte[packed.limit()];
        packed.get(0, bytes);
        try {
            long size = checkedSize(name, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), indexCount);
            if (!source.sandbox.isSafe(DecoderSandbox.SandboxedCodec.DRACO, packed, size)
                    || !(Draco.decode(bytes) instanceof DracoMesh mesh)) {
                throw GltfException.damaged(name + " cannot be decompressed");
            }
            Map<String, AccessorData> attributes = new HashMap<>();
            draco.attributes().forEach((semantic, id) -> {
                Integer accessor = primitive.attributes().get(semantic);
                if (accessor != null) {
                    boolean normalised = GltfJson.item(source.gltf.accessors(), accessor, "accessor")
                            .normalized();
                    attributes.put(semantic, attribute(name, mesh, id, normalised));
                }
            });
            int[] corners = IntStream.range(0, 3 * mesh.getNumFaces())
                    .map(mesh::readCorner)
                    .toArray();
            return new PrimitiveData(source, primitive, attributes, corners.length, corner -> corners[corner]);
        } catch (GltfException | UncheckedIOException e) {
            throw e;
        } catch (DrakoException | RuntimeException e) {
            // The library reads past the end of its arrays, or divides by zero, where the data is damaged.
            throw new GltfException("is damaged: " + name + " cannot be decompressed. Export it again.", e);
        }
    }

    /** Checks the counts of triangles and vertices that the library allocates by, and returns the larger. */
    private static long checkedSize(String name, ByteBuffer data, long indexCount) {
        if (data.get(MAJOR_VERSION) != 2 || data.get(MINOR_VERSION) != 2) {
            throw new GltfException("has a mesh that is not in Draco 2.2's format. Compress it again with a new tool.");
        }
        data.position(HEADER_BYTES);
        if (data.getShort(FLAGS) < 0) {
            for (long attribute = varint(data); attribute > 0; attribute--) {
                varint(data);
                skipMetadata(data);
            }
            skipMetadata(data);
        }
        boolean edgebreaker = data.get(METHOD) == EDGEBREAKER;
        data.position(data.position() + (edgebreaker ? 1 : 0));
        long first = varint(data);
        long second = varint(data);
        long triangles = edgebreaker ? second : first;
        long vertices = edgebreaker ? first : second;
        long most = Math.min(indexCount, (long) MAX_TRIANGLES_PER_BYTE * data.limit());
        if (Math.max(triangles, vertices) > most) {
            throw GltfException.damaged(name + " claims " + triangles + " triangles and " + vertices + " vertices");
        }
        return Math.max(triangles, vertices);
    }

    /** Skips a block of metadata, with the named blocks that it holds. */
    private static void skipMetadata(ByteBuffer data) {
        for (long blocks = 1; blocks > 0; ) {
            for (long entry = varint(data); entry > 0; entry--) {
                skip(data, Byte.toUnsignedInt(data.get()));
                skip(data, varint(data));
            }
            blocks += varint(data) - 1;
            if (blocks > 0) {
                skip(data, Byte.toUnsignedInt(data.get()));
            }
        }
    }

    private static void skip(ByteBuffer data, long bytes) {
        data.position(Math.toIntExact(data.position() + bytes));
    }

    /** Reads an unsigned LEB128 number of up to 35 bits. */
    private static long varint(ByteBuffer data) {
        long value = 0;
        int next = -1;
        for (int shift = 0; next < 0 && shift < Integer.SIZE; shift += 7) {
            next = data.get();
            value |= (next & 0x7FL) << shift;
        }
        return value;
    }

    private static AccessorData attribute(String name, DracoMesh mesh, int id, boolean normalised) {
        PointAttribute attribute = IntStream.range(0, mesh.getNumAttributes())
                .mapToObj(mesh::attribute)
                .filter(candidate -> candidate.getUniqueId() == id)
                .findFirst()
                .orElseThrow(() -> GltfException.damaged(name + " lacks its attribute " + id));
        int stride = attribute.getByteStride();
        byte[] values = attribute.getBuffer().getBuffer();
        ByteBuffer data = ByteBuffer.allocate(stride * mesh.getNumPoints()).order(ByteOrder.LITTLE_ENDIAN);
        for (int point = 0; point < mesh.getNumPoints(); point++) {
            data.put(point * stride, values, attribute.getBytePos(attribute.mappedIndex(point)), stride);
        }
        int type = COMPONENT_TYPES.getOrDefault(attribute.getDataType(), 0);
        return new AccessorData(name, data, type, attribute.getComponentsCount(), mesh.getNumPoints(), normalised);
    }
}
