package spindrift.actors.gltf;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import spindrift.core.asset.Asset;

/** A glTF file with the buffers and textures that it uses, by URI. This is the content of a model's {@link Asset}. */
record GltfBundle(ByteBuffer model, NavigableMap<String, ByteBuffer> files) {
    /** Unpacks an asset into views of its bytes, without copying. */
    static GltfBundle of(Asset asset) {
        ByteBuffer bytes = ByteBuffer.wrap(asset.bytes());
        ByteBuffer model = next(bytes);
        NavigableMap<String, ByteBuffer> files = new TreeMap<>();
        while (bytes.hasRemaining()) {
            files.put(StandardCharsets.UTF_8.decode(next(bytes)).toString(), next(bytes));
        }
        return new GltfBundle(model, files);
    }

    private static ByteBuffer next(ByteBuffer bytes) {
        int length = bytes.getInt();
        ByteBuffer part = bytes.slice(bytes.position(), length);
        bytes.position(bytes.position() + length);
        return part;
    }

    ByteBuffer file(String uri) {
        ByteBuffer file = files.get(uri);
        if (file == null) {
            throw new GltfException("was saved without '" + uri + "'. Load its script again.");
        }
        return file;
    }

    /** Packs the files into an asset, each prefixed by its length. */
    Asset toAsset() {
        List<ByteBuffer> parts = new ArrayList<>(List.of(model));
        files.forEach((uri, bytes) -> {
            parts.add(StandardCharsets.UTF_8.encode(uri));
            parts.add(bytes);
        });
        ByteBuffer packed = ByteBuffer.allocate(
                parts.stream().mapToInt(part -> Integer.BYTES + part.limit()).sum());
        parts.forEach(part -> packed.putInt(part.limit()).put(part.duplicate()));
        return Asset.of(packed.array());
    }
}
