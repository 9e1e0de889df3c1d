package spindrift.terrain.island;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.ByteBuffer;
import java.util.Base64;
import spindrift.core.asset.SavedAsAsset;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;

/**
 * A user's terrain heights, as plain data. Rows run from north to south, and 0 is sea level.
 *
 * @param heightM the height of a full-scale sample
 * @param samples big-endian 16-bit samples, in Base64
 * @param digest the hash of the other components, so that a frame's state need not hash every sample
 */
public record Heightmap(
        @JsonProperty("columns") int columns,
        @JsonProperty("rows") int rows,
        @JsonProperty("heightM") double heightM,
        @JsonProperty("samples") @SavedAsAsset String samples,
        @JsonProperty("digest") String digest)
        implements Digest.Prehashed {
    /** The most samples along a side, which is the resolution of an island's ground. */
    public static final int MAX_SIDE = 512;

    private static final double FULL_SCALE = 0xFFFF;

    @HashTag("Content")
    private record HeightmapContent(int columns, int rows, double heightM, String samples) {}

    public Heightmap {
        if (!digest.equals(Digest.of(new HeightmapContent(columns, rows, heightM, samples)))) {
            throw new BadInputException("A heightmap's samples do not match their hash");
        }
    }

    /** Creates a heightmap from fractions of the full height, row by row. */
    public static Heightmap of(int columns, int rows, double heightM, float[] fractions) {
        ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * fractions.length);
        for (float fraction : fractions) {
            bytes.putChar((char) Math.round(fraction * FULL_SCALE));
        }
        String samples = Base64.getEncoder().encodeToString(bytes.array());
        return new Heightmap(
                columns, rows, heightM, samples, Digest.of(new HeightmapContent(columns, rows, heightM, samples)));
    }

    /** Returns the same terrain at another height. The two share their samples. */
    public Heightmap withHeight(double otherM) {
        return new Heightmap(
                columns, rows, otherM, samples, Digest.of(new HeightmapContent(columns, rows, otherM, samples)));
    }

    /** Returns the heights as a centred grid whose longer side spans twice the radius, with 0 outside the image. */
    public Grid heightsM(double radiusM) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(samples));
        int side = Math.max(columns, rows) + 2;
        float[] heights = new float[side * side];
        for (int index = 0; index < columns * rows; index++) {
            heights[(index / columns + 1) * side + index % columns + 1] =
                    (float) (bytes.getChar() / FULL_SCALE * heightM);
        }
        double cellM = 2 * radiusM / (side - 2);
        return new Grid(new Vec2(columns + 1, rows + 1).times(-cellM / 2), cellM, heights);
    }

    @Override
    public String toString() {
        return "Heightmap[" + columns + "x" + rows + ", " + digest + "]";
    }
}
