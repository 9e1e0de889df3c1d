package spindrift.encoder.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The header of one part of an OpenEXR file. The layout is the display window's, and the blocks the data's. */
record ExrPart(
        int index,
        ImageLayout layout,
        int compression,
        List<ChannelHeader> channels,
        Blocks blocks,
        int headerStart,
        int headerEnd) {
    static final int PXR24 = 5;
    static final int DWAA = 8;
    static final int UINT = 0;
    static final int FLOAT = 2;

    private static final int HALF = 1;
    private static final int ZIPS = 2;
    private static final int ZIP = 3;
    private static final int ZIP_ROWS = 16;
    private static final int VERSION = 2;
    private static final int TILED_FLAG = 0x200;
    private static final int DEEP_FLAG = 0x800;
    private static final int MULTIPART_FLAG = 0x1000;

    /** The last compression that FFmpeg decodes. */
    private static final int DWAB = 9;

    /** A channel's type, flags and sampling. */
    private static final int CHANNEL_TAIL_BYTES = 16;

    /**
     * One channel's entry in the header.
     *
     * @param label its name, after its part's name in a file of several parts
     * @param nameAt where its name starts in the file; its type follows the name's closing zero
     */
    record ChannelHeader(String label, int part, int nameAt, int nameBytes, int type) {}

    /** The data window's top row and size, and the size of its tiles, which is 0 for scan lines. */
    record Blocks(int top, int width, int height, int tileWidth, int tileHeight) {}

    /**
     * Reads the headers, and checks that every block is there.
     *
     * @param verify whether to test the blocks' checksums too, since FFmpeg silently leaves a damaged block black
     */
    static List<ExrPart> all(ImageBytes file, boolean verify) {
        ByteBuffer bytes = file.buffer(ByteOrder.LITTLE_ENDIAN);
        int flags = bytes.getInt(Integer.BYTES);
        if ((flags & DEEP_FLAG) != 0) {
            throw file.unsupported("deep data", "Save it as a flat EXR.");
        }
        boolean multipart = (flags & MULTIPART_FLAG) != 0;
        List<ExrPart> parts = new ArrayList<>();
        bytes.position(2 * Integer.BYTES);
        do {
            parts.add(read(file, bytes, parts.size(), multipart));
        } while (multipart && bytes.get(bytes.position()) != 0);
        bytes.position(bytes.position() + (multipart ? 1 : 0));
        for (long offset : blockOffsets(bytes)) {
            // A writer that was stopped leaves zeros in the table.
            file.require(offset == 0 ? -1 : offset, Long.BYTES);
            ByteBuffer block = file.buffer(ByteOrder.LITTLE_ENDIAN).position((int) offset);
            parts.get(multipart ? block.getInt() : 0).checkBlock(file, block, verify);
        }
        return parts;
    }

    /**
     * Rewrites the start of a copy of a multi-part file, so that this is its only part. FFmpeg finds the blocks of the first part
     * alone.
     *
     * @param headersEnd where the last part's header ends
     */
    void isolate(byte[] copy, int headersEnd) {
        ByteBuffer bytes = ByteBuffer.wrap(copy).order(ByteOrder.LITTLE_ENDIAN);
        if ((bytes.getInt(Integer.BYTES) & MULTIPART_FLAG) == 0) {
            return;
        }
        List<Long> offsets = blockOffsets(bytes.position(headersEnd + 1)).stream()
                .filter(offset -> bytes.getInt(offset.intValue()) == index)
                .toList();
        bytes.position(Integer.BYTES)
                .putInt(VERSION | (blocks.tileWidth() > 0 ? TILED_FLAG : 0))
                .put(Arrays.copyOfRange(copy, headerStart, headerEnd));
        offsets.forEach(offset -> bytes.putLong(offset + Integer.BYTES));
    }

    /** Reads the table of offsets, which ends where the first block starts. */
    private static List<Long> blockOffsets(ByteBuffer table) {
        List<Long> offsets = new ArrayList<>();
        long firstBlock = Long.MAX_VALUE;
        while (table.position() < firstBlock) {
            long offset = table.getLong();
            offsets.add(offset);
            firstBlock = Math.min(firstBlock, offset);
        }
        return offsets;
    }

    private void checkBlock(ImageBytes file, ByteBuffer block, boolean verify) {
        long pixels;
        boolean fullSize = true;
        if (blocks.tileWidth() > 0) {
            pixels = Math.min(blocks.tileWidth(), blocks.width() - (long) block.getInt() * blocks.tileWidth())
                    * Math.min(blocks.tileHeight(), blocks.height() - (long) block.getInt() * blocks.tileHeight());
            fullSize = block.getLong() == 0;
        } else {
            long rowsLeft = (long) blocks.top() + blocks.height() - block.getInt();
            pixels = blocks.width() * Math.min(compression == ZIPS ? 1 : ZIP_ROWS, rowsLeft);
        }
        int length = block.getInt();
        file.require(block.position(), length);
        long rawBytes = pixels
                * channels.stream()
                        .mapToInt(channel -> channel.type() == HALF ? Short.BYTES : Integer.BYTES)
                        .sum();
        // A block that compression would not shrink is stored as it is.
        if (verify && fullSize && length < rawBytes && List.of(ZIPS, ZIP, PXR24).contains(compression)) {
            file.inflate(block.position(), length, (int) Math.min(rawBytes, Integer.MAX_VALUE - 1));
        }
    }

    private static ExrPart read(ImageBytes file, ByteBuffer bytes, int index, boolean multipart) {
        int headerStart = bytes.position();
        Map<String, Integer> valuesAt = new HashMap<>();
        for (String name = text(bytes); !name.isEmpty(); name = text(bytes)) {
            text(bytes);
            int length = bytes.getInt();
            file.require(bytes.position(), length);
            valuesAt.put(name, bytes.position());
            bytes.position(bytes.position() + length);
        }
        ToIntFunction<String> at = name ->
                Optional.ofNullable(valuesAt.get(name)).orElseThrow(() -> file.damaged("its header has no " + name));
        int compression = bytes.get(at.applyAsInt("compression")) & 0xff;
        if (compression > DWAB) {
            throw file.unsupported("a new kind of compression, such as HTJ2K", "Save it with ZIP or PIZ.");
        }
        String prefix = "";
        if (multipart) {
            int name = at.applyAsInt("name");
            prefix = new String(file.bytes(), name, bytes.getInt(name - Integer.BYTES), StandardCharsets.UTF_8) + ".";
        }
        int display = at.applyAsInt("displayWindow");
        int data = at.applyAsInt("dataWindow");
        Integer tiles = valuesAt.get("tiles");
        int tileWidth = tiles == null ? 0 : bytes.getInt(tiles);
        int tileHeight = tiles == null ? 0 : bytes.getInt(tiles + Integer.BYTES);
        ImageLayout layout = ImageLayout.still(file, span(bytes, display), span(bytes, display + Integer.BYTES));
        List<ChannelHeader> channels = channels(file, at.applyAsInt("channels"), index, prefix);
        int top = bytes.getInt(data + Integer.BYTES);
        Blocks blocks = new Blocks(top, span(bytes, data), span(bytes, data + Integer.BYTES), tileWidth, tileHeight);
        return new ExrPart(index, layout, compression, channels, blocks, headerStart, bytes.position());
    }

    /** Returns a window's width or height, from the offset of its least x or y. */
    private static int span(ByteBuffer bytes, int leastAt) {
        return bytes.getInt(leastAt + 2 * Integer.BYTES) - bytes.getInt(leastAt) + 1;
    }

    private static List<ChannelHeader> channels(ImageBytes file, int start, int part, String prefix) {
        ByteBuffer bytes = file.buffer(ByteOrder.LITTLE_ENDIAN).position(start);
        List<ChannelHeader> channels = new ArrayList<>();
        while (bytes.get(bytes.position()) != 0) {
            int nameAt = bytes.position();
            String name = text(bytes);
            int tail = bytes.position();
            if (bytes.getInt(tail + 8) != 1 || bytes.getInt(tail + 12) != 1) {
                throw file.unsupported("subsampled channels", "Save it as an RGB EXR.");
            }
            String label = name.startsWith(prefix) ? name : prefix + name;
            channels.add(new ChannelHeader(label, part, nameAt, tail - nameAt - 1, bytes.getInt(tail)));
            bytes.position(tail + CHANNEL_TAIL_BYTES);
        }
        if (channels.isEmpty()) {
            throw file.damaged("it has no channels");
        }
        return channels;
    }

    private static String text(ByteBuffer bytes) {
        int start = bytes.position();
        int length = 0;
        while (bytes.get() != 0) {
            length++;
        }
        return StandardCharsets.UTF_8.decode(bytes.slice(start, length)).toString();
    }
}
