package spindrift.actors.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;
import spindrift.core.image.RgbaImage;
import spindrift.core.image.TextureDecoder;

/**
 * Decodes a KTX 2.0 texture that holds Basis Universal data, with libktx. Every size and offset in its headers is
 * checked first, since the library allocates by them and does not check them all.
 */
final class KtxDecoder {
    private static final ByteBuffer IDENTIFIER = ByteBuffer.wrap(HexFormat.of().parseHex("ab4b5458203230bb0d0a1a0a"));

    // The offsets of the header's fields, from section 3 of the KTX 2.0 specification.
    private static final int VK_FORMAT = 12;
    private static final int WIDTH = 20;
    private static final int HEIGHT = 24;
    private static final int DEPTH = 28;
    private static final int LAYERS = 32;
    private static final int FACES = 36;
    private static final int LEVELS = 40;
    private static final int SUPERCOMPRESSION = 44;
    private static final int DESCRIPTOR = 48;
    private static final int KEY_VALUES = 56;
    private static final int GLOBAL_DATA = 64;
    private static final int LEVEL_INDEX = 80;
    private static final int LEVEL_ENTRY_BYTES = 24;

    // The layout of BasisLZ's global data, from appendix C.
    private static final int GLOBAL_HEADER_BYTES = 20;
    private static final int IMAGE_ENTRY_BYTES = 20;

    // The layout of the data format descriptor.
    private static final int BLOCK_LENGTH = 10;
    private static final int COLOUR_MODEL = 12;
    private static final int TEXEL_BLOCK = 16;
    private static final int MIN_DESCRIPTOR_BYTES = 44;
    private static final int ETC1S = 163;
    private static final int UASTC = 166;

    /** The descriptor's code for blocks of 4 by 4 texels. */
    private static final int FOUR_BY_FOUR = 0x0303;

    private static final int UASTC_BLOCK_BYTES = 16;

    private final String name;
    private final ByteBuffer file;
    private final int width;
    private final int height;

    /** Checks a texture's headers, without decoding it. */
    KtxDecoder(String name, ByteBuffer bytes) {
        this.name = name;
        file = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        requireInFile(0, LEVEL_INDEX);
        width = file.getInt(WIDTH);
        height = file.getInt(HEIGHT);
        TextureDecoder.checkSide(name, Math.max(unsigned(WIDTH), unsigned(HEIGHT)));
        int levels = Math.max(file.getInt(LEVELS), 1);
        require(width > 0 && height > 0 && file.getInt(LEVELS) >= 0 && levels < Integer.SIZE);
        require(Math.max(width, height) >> (levels - 1) > 0);
        requireInFile(LEVEL_INDEX, (long) levels * LEVEL_ENTRY_BYTES);
        requireInFile(unsigned(KEY_VALUES), unsigned(KEY_VALUES + 4));
        requireInFile(file.getLong(GLOBAL_DATA), file.getLong(GLOBAL_DATA + 8));
        boolean etc1s = checkFormat();
        for (int level = 0; level < levels; level++) {
            checkLevel(level, levels, etc1s);
        }
    }

    static boolean isKtx(ByteBuffer bytes) {
        return bytes.limit() >= IDENTIFIER.limit()
                && bytes.slice(0, IDENTIFIER.limit()).equals(IDENTIFIER);
    }

    long texelCount() {
        return (long) width * height;
    }

    /** Checks the data format descriptor, and returns whether the format is ETC1S. */
    private boolean checkFormat() {
        requireInFile(unsigned(DESCRIPTOR), unsigned(DESCRIPTOR + 4));
        int descriptor = file.getInt(DESCRIPTOR);
        int length = file.getInt(DESCRIPTOR + 4);
        require(length >= MIN_DESCRIPTOR_BYTES && file.getInt(descriptor) == length);
        // The library loops for ever on a block of length 0.
        require(Short.toUnsignedInt(file.getShort(descriptor + BLOCK_LENGTH)) == length - Integer.BYTES);
        int model = Byte.toUnsignedInt(file.get(descriptor + COLOUR_MODEL));
        boolean flat = file.getInt(DEPTH) == 0 && file.getInt(LAYERS) == 0 && file.getInt(FACES) == 1;
        if (!flat || file.getInt(VK_FORMAT) != 0 || (model != ETC1S && model != UASTC)) {
            throw new GltfException("has a KTX2 texture, " + name
                    + ", that is not one Basis Universal image. Save it as ETC1S or UASTC.");
        }
        require(file.getInt(descriptor + TEXEL_BLOCK) == FOUR_BY_FOUR);
        require((model == ETC1S) == (file.getInt(SUPERCOMPRESSION) == KTX.KTX_SS_BASIS_LZ));
        return model == ETC1S;
    }

    private void checkLevel(int level, int levels, boolean etc1s) {
        int entry = LEVEL_INDEX + level * LEVEL_ENTRY_BYTES;
        long length = file.getLong(entry + 8);
        requireInFile(file.getLong(entry), length);
        // Levels are stored from the smallest, with no overlap.
        int larger = entry - LEVEL_ENTRY_BYTES;
        require(level == 0 || file.getLong(entry) + length <= file.getLong(larger));
        if (etc1s) {
            checkSlices(level, levels, length);
            return;
        }
        long blocks = (Math.max(width >> level, 1) + 3L) / 4 * ((Math.max(height >> level, 1) + 3) / 4);
        require(file.getLong(entry + 16) == UASTC_BLOCK_BYTES * blocks);
        require(file.getInt(SUPERCOMPRESSION) != KTX.KTX_SS_NONE || length == UASTC_BLOCK_BYTES * blocks);
    }

    /** Checks that an ETC1S level's colour and alpha lie within it, and its code books within the global data. */
    private void checkSlices(int level, int levels, long levelBytes) {
        int start = (int) file.getLong(GLOBAL_DATA);
        long room = file.getLong(GLOBAL_DATA + 8) - GLOBAL_HEADER_BYTES - (long) levels * IMAGE_ENTRY_BYTES;
        require(room >= 0 && unsigned(start + 4) + unsigned(start + 8) + unsigned(start + 12) <= room);
        int image = start + GLOBAL_HEADER_BYTES + level * IMAGE_ENTRY_BYTES;
        require(unsigned(image + 4) + unsigned(image + 8) <= levelBytes);
        require(unsigned(image + 12) + unsigned(image + 16) <= levelBytes);
    }

    /** Returns the largest mipmap level. */
    RgbaImage decode(DecoderSandbox sandbox) {
        require(sandbox.isSafe(DecoderSandbox.SandboxedCodec.KTX, file, texelCount()));
        ByteBuffer copy = MemoryUtil.memAlloc(file.limit()).put(0, file, 0, file.limit());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            int flags = KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT | KTX.KTX_TEXTURE_CREATE_SKIP_KVDATA_BIT;
            require(KTX.ktxTexture2_CreateFromMemory(copy, flags, result) == KTX.KTX_SUCCESS);
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            try {
                require(KTX.ktxTexture2_TranscodeBasis(texture, KTX.KTX_TTF_RGBA32, 0) == KTX.KTX_SUCCESS);
                require(KTX.ktxTexture2_GetImageOffset(texture, 0, 0, 0, result) == KTX.KTX_SUCCESS);
                byte[] rgba = new byte[4 * width * height];
                Objects.requireNonNull(texture.pData()).get((int) result.get(0), rgba);
                return new RgbaImage(width, height, rgba);
            } finally {
                KTX.ktxTexture2_Destroy(texture);
            }
        } finally {
            MemoryUtil.memFree(copy);
        }
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(file.getInt(at));
    }

    private void requireInFile(long offset, long length) {
        require(offset >= 0 && length >= 0 && length <= file.limit() - offset);
    }

    private void require(boolean valid) {
        if (!valid) {
            throw new GltfException("has a damaged KTX2 texture, " + name + ". Save it again.");
        }
    }
}
