package spindrift.core.grade;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;
import spindrift.core.asset.SavedAsAsset;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Rgb;

/**
 * A user's colour look-up table, as self-contained data. A colour passes through the 1D curves and then the 3D cube.
 *
 * @param digest the hash of the other components, so that a frame's state need not hash every entry
 */
public record Lut(
        @JsonProperty("curves") Optional<Table> curves,
        @JsonProperty("cube") Optional<Table> cube,
        @JsonProperty("digest") String digest)
        implements Digest.Prehashed {
    /**
     * Output colours at even steps of the input. In a cube, red changes fastest and blue slowest.
     *
     * @param side the number of steps along each axis
     * @param low the input at the first step
     * @param high the input at the last step
     * @param entries three big-endian 32-bit floats each, in Base64
     */
    @HashTag("Table")
    public record Table(
            @JsonProperty("side") int side,
            @JsonProperty("low") Rgb low,
            @JsonProperty("high") Rgb high,
            @JsonProperty("entries") @SavedAsAsset String entries) {
        public static Table of(int side, Rgb low, Rgb high, float[] rgb) {
            ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * rgb.length);
            bytes.asFloatBuffer().put(rgb);
            return new Table(side, low, high, Base64.getEncoder().encodeToString(bytes.array()));
        }

        public float[] rgb() {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(entries));
            float[] rgb = new float[bytes.capacity() / Float.BYTES];
            bytes.asFloatBuffer().get(rgb);
            return rgb;
        }
    }

    @HashTag("Content")
    private record LutContent(Optional<Table> curves, Optional<Table> cube) {}

    public Lut {
        if (!digest.equals(Digest.of(new LutContent(curves, cube)))) {
            throw new BadInputException("A LUT's entries do not match their hash");
        }
    }

    public static Lut of(Optional<Table> curves, Optional<Table> cube) {
        return new Lut(curves, cube, Digest.of(new LutContent(curves, cube)));
    }

    @Override
    public String toString() {
        return "Lut[" + digest + "]";
    }
}
