package spindrift.titles.text;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.InflaterInputStream;
import org.brotli.dec.BrotliInputStream;
import spindrift.core.error.BadInputException;

/** Checks a font's file, and unpacks WOFF and WOFF2 to the plain form that HarfBuzz and FreeType both read. */
final class FontFile {
    /** The size limit of an unpacked web font. */
    private static final int MAX_UNPACKED_BYTES = 1 << 27;

    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;
    private static final int WOFF_HEADER_BYTES = 44;
    private static final int WOFF2_HEADER_BYTES = 48;
    private static final Set<String> PLAIN_SIGNATURES = Set.of("\0\1\0\0", "OTTO", "true", "ttcf");

    /** The tables that WOFF2 names by their index, in section 4.1 of its specification. */
    private static final String KNOWN_TAGS = "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDT"
            + "EBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOSGSUBEBSCJSTFMATH"
            + "CBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvar"
            + "gvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill";

    private static final int OTHER_TAG = 63;

    private record Woff2Table(String tag, int length) {}

    private FontFile() {}

    /** Returns the bytes of a TrueType or OpenType file. The name is for errors. */
    static byte[] unpack(byte[] bytes, String name) {
        String signature = new String(bytes, 0, Math.min(Integer.BYTES, bytes.length), StandardCharsets.ISO_8859_1);
        try {
            if (PLAIN_SIGNATURES.contains(signature)) {
                tables(bytes);
                return bytes;
            }
            if (signature.equals("wOFF") || signature.equals("wOF2")) {
                ByteBuffer file = ByteBuffer.wrap(bytes);
                if (tag(file.position(Integer.BYTES)).equals("ttcf")) {
                    throw new BadInputException(
                            name + " is a WOFF2 collection, which is not read. Use a .ttc file, or one font.");
                }
                return join(file.getInt(Integer.BYTES), signature.equals("wOFF") ? woff(file) : woff2(file));
            }
        } catch (IOException | IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
            throw new BadInputException("The font " + name + " is damaged or cut short. Copy or download it again.", e);
        }
        throw new BadInputException(name + " is not a font that Spindrift reads. "
                + (signature.equals("vers")
                        ? "If it is a Git LFS pointer, run 'git lfs pull'."
                        : "Use a .ttf, .otf, .ttc, .woff or .woff2 file."));
    }

    /** Returns the tags of a plain file's first font, and checks that each table lies within the file. */
    static Set<String> tables(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int start = tag(file).equals("ttcf") ? file.getInt(HEADER_BYTES) : 0;
        Set<String> tags = new TreeSet<>();
        for (int index = 0; index < file.getChar(start + Integer.BYTES); index++) {
            int entry = start + HEADER_BYTES + index * ENTRY_BYTES;
            tags.add(tag(file.position(entry)));
            Objects.checkFromIndexSize(file.getInt(entry + 8), file.getInt(entry + 12), bytes.length);
        }
        return tags;
    }

    private static SortedMap<String, byte[]> woff(ByteBuffer file) throws IOException {
        SortedMap<String, byte[]> tables = new TreeMap<>();
        int room = MAX_UNPACKED_BYTES;
        file.position(WOFF_HEADER_BYTES);
        for (int index = 0; index < file.getChar(HEADER_BYTES); index++) {
            String tag = tag(file);
            int offset = file.getInt();
            int stored = file.getInt();
            int length = Objects.checkIndex(file.getInt(), room);
            file.getInt(); // Skips the checksum, since zlib checks its own.
            room -= length;
            InputStream packed = stream(file, offset, stored);
            try (InputStream table = stored < length ? new InflaterInputStream(packed) : packed) {
                tables.put(tag, exactly(table, length));
                // Reaching the stream's end tests its checksum.
                table.read();
            }
        }
        return tables;
    }

    private static SortedMap<String, byte[]> woff2(ByteBuffer file) throws IOException {
        List<Woff2Table> directory = new ArrayList<>();
        Set<String> transformedTags = new TreeSet<>();
        file.position(WOFF2_HEADER_BYTES);
        for (int index = 0; index < file.getChar(HEADER_BYTES); index++) {
            int flags = file.get() & 0xff;
            int known = flags & OTHER_TAG;
            String tag = known == OTHER_TAG ? tag(file) : KNOWN_TAGS.substring(4 * known, 4 * known + 4);
            boolean transformed = flags >> 6 != (tag.equals("glyf") || tag.equals("loca") ? 3 : 0);
            int length = base128(file);
            if (transformed) {
                transformedTags.add(tag);
                length = base128(file);
            }
            directory.add(new Woff2Table(tag, length));
        }
        SortedMap<String, byte[]> tables = new TreeMap<>();
        int room = MAX_UNPACKED_BYTES;
        try (InputStream stream = new BrotliInputStream(stream(file, file.position(), file.getInt(20)))) {
            for (Woff2Table table : directory) {
                room -= Objects.checkIndex(table.length(), room);
                tables.put(table.tag(), exactly(stream, table.length()));
            }
        }

        if (transformedTags.contains("glyf")) {
            Woff2Glyphs.restore(tables, transformedTags.contains("hmtx"));
        }
        return tables;
    }

    private static InputStream stream(ByteBuffer file, int offset, int length) {
        byte[] bytes = new byte[Objects.checkIndex(length, file.limit())];
        file.get(offset, bytes);
        return new ByteArrayInputStream(bytes);
    }

    /** Reads an exact number of bytes, allocating memory only as they arrive. */
    private static byte[] exactly(InputStream stream, int length) throws IOException {
        byte[] bytes = stream.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    private static int base128(ByteBuffer file) {
        int value = 0;
        byte next;
        do {
            next = file.get();
            value = value << 7 | (next & 0x7f);
        } while (next < 0);
        return value;
    }

    private static String tag(ByteBuffer file) {
        byte[] letters = new byte[Integer.BYTES];
        file.get(letters);
        return new String(letters, StandardCharsets.ISO_8859_1);
    }

    /** Writes tables as one file. Neither library reads the checksums or the search hints, which stay zero. */
    private static byte[] join(int flavour, SortedMap<String, byte[]> tables) {
        int offset = HEADER_BYTES + ENTRY_BYTES * tables.size();
        int tableBytes =
                tables.values().stream().mapToInt(FontFile::paddedLength).sum();
        byte[] bytes = new byte[offset + tableBytes];
        ByteBuffer file = ByteBuffer.wrap(bytes);
        file.putInt(flavour).putShort((short) tables.size()).position(HEADER_BYTES);
        for (Map.Entry<String, byte[]> table : tables.entrySet()) {
            byte[] content = table.getValue();
            file.put(table.getKey().getBytes(StandardCharsets.ISO_8859_1));
            file.putInt(0).putInt(offset).putInt(content.length).put(offset, content);
            offset += paddedLength(content);
        }
        return bytes;
    }

    private static int paddedLength(byte[] table) {
        return table.length + Math.floorMod(-table.length, Integer.BYTES);
    }
}
