package spindrift.world.gltf;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.world.model.Asset;

/** A glTF file and the files that it names, by the names that it gives them. It is what an {@link Asset} holds. */
final class Bundle {
    final byte[] model;
    final SortedMap<String, byte[]> files;

    Bundle(byte[] model, SortedMap<String, byte[]> files) {
        this.model = model;
        this.files = files;
    }

    static Bundle of(Asset asset) {
        ByteBuffer bytes = ByteBuffer.wrap(asset.bytes());
        byte[] model = next(bytes);
        SortedMap<String, byte[]> files = new TreeMap<>();
        while (bytes.hasRemaining()) {
            files.put(new String(next(bytes), StandardCharsets.UTF_8), next(bytes));
        }
        return new Bundle(model, files);
    }

    private static byte[] next(ByteBuffer bytes) {
        byte[] part = new byte[bytes.getInt()];
        bytes.get(part);
        return part;
    }

    /** Each part follows its length. */
    Asset toAsset() {
        List<byte[]> parts = new ArrayList<>();
        parts.add(model);
        files.forEach((name, bytes) -> {
            parts.add(name.getBytes(StandardCharsets.UTF_8));
            parts.add(bytes);
        });
        ByteBuffer packed = ByteBuffer.allocate(
                parts.stream().mapToInt(part -> Integer.BYTES + part.length).sum());
        parts.forEach(part -> packed.putInt(part.length).put(part));
        return Asset.of(packed.array());
    }
}
