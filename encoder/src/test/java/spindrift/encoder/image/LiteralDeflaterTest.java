package spindrift.encoder.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LiteralDeflaterTest {
    /** Each value is a fixed share as common as the one before, which gives the deepest trees. */
    @Property(seed = "1", tries = 150)
    void zlibInflatesJoinedPiecesOfAnySkew(
            @ForAll long seed, @ForAll @IntRange(max = 300_000) int length, @ForAll @IntRange(max = 10) int skew)
            throws DataFormatException {
        Random random = new Random(seed);
        byte[] raw = new byte[length];
        for (int i = 0; i < length; i++) {
            raw[i] = (byte) (int) (random.nextExponential() * ((1 << skew) - 1));
        }
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes(LiteralDeflater.deflate(Arrays.copyOf(raw, length / 3), false));
        joined.writeBytes(LiteralDeflater.deflate(Arrays.copyOfRange(raw, length / 3, length), true));
        Inflater zlib = new Inflater(true);
        zlib.setInput(joined.toByteArray());
        byte[] inflated = new byte[length + 1];
        assertThat(zlib.inflate(inflated)).isEqualTo(length);
        assertThat(zlib.finished()).isTrue();
        assertThat(zlib.getRemaining()).isZero();
        assertThat(Arrays.mismatch(inflated, 0, length, raw, 0, length)).isEqualTo(-1);
        zlib.end();
    }
}
