package spindrift.encoder.gif;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A GIF's compression of 8-bit indices (GIF89a, appendix F). */
final class Lzw {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int CODES = 4096;
    private static final int BLOCK_BYTES = 255;

    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private int lastCode = END;
    private int waiting;
    private int waitingBits;

    private Lzw() {}

    static void write(byte[] indices, OutputStream out) throws IOException {
        byte[] data = new Lzw().compress(indices);
        out.write(Byte.SIZE);
        for (int start = 0; start < data.length; start += BLOCK_BYTES) {
            int length = Math.min(BLOCK_BYTES, data.length - start);
            out.write(length);
            out.write(data, start, length);
        }
        out.write(0);
    }

    private byte[] compress(byte[] indices) {
        // The code of each code's string with one more index, or 0; and where each code is in that table.
        short[] longer = new short[CODES << Byte.SIZE];
        int[] places = new int[CODES];
        put(CLEAR);
        int prefix = indices[0] & 0xff;
        for (int i = 1; i < indices.length; i++) {
            int place = prefix << Byte.SIZE | (indices[i] & 0xff);
            if (longer[place] != 0) {
                prefix = longer[place];
                continue;
            }
            put(prefix);
            prefix = indices[i] & 0xff;
            longer[place] = (short) ++lastCode;
            places[lastCode] = place;
            if (lastCode == CODES - 1) {
                put(CLEAR);
                for (int used : places) {
                    longer[used] = 0;
                }
                lastCode = END;
            }
        }
        put(prefix);
        // A decoder makes a code after the last one too.
        lastCode++;
        put(END);
        if (waitingBits > 0) {
            packed.write(waiting);
        }
        return packed.toByteArray();
    }

    private void put(int code) {
        waiting |= code << waitingBits;
        waitingBits += Integer.SIZE - Integer.numberOfLeadingZeros(lastCode);
        while (waitingBits >= Byte.SIZE) {
            packed.write(waiting);
            waiting >>>= Byte.SIZE;
            waitingBits -= Byte.SIZE;
        }
    }
}
