package spindrift.terrain.scatter;

import spindrift.core.math.Vec3;

/** A square of an island, {@link ScatterInstances#CHUNK_M} to a side, by which plants and rocks are grouped. */
public record ScatterChunk(int column, int row) implements Comparable<ScatterChunk> {
    public static ScatterChunk of(Vec3 pointM) {
        return new ScatterChunk((int) Math.floor(pointM.x() / ScatterInstances.CHUNK_M), (int)
                Math.floor(pointM.z() / ScatterInstances.CHUNK_M));
    }

    @Override
    public int compareTo(ScatterChunk other) {
        return row == other.row ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }
}
