package spindrift.terrain.flora;

import spindrift.engine.math.Vec3;

/** A square of an island, {@link Props#CHUNK_M} to a side, by which plants and rocks are grouped. */
public record Chunk(int column, int row) implements Comparable<Chunk> {
    public static Chunk of(Vec3 pointM) {
        return new Chunk((int) Math.floor(pointM.x() / Props.CHUNK_M), (int) Math.floor(pointM.z() / Props.CHUNK_M));
    }

    @Override
    public int compareTo(Chunk other) {
        return row == other.row ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }
}
