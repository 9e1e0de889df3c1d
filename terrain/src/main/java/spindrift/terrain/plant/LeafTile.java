package spindrift.terrain.plant;

/** The tiles of the leaf atlas, which leaf cards are textured with. */
public enum LeafTile {
    BROAD(0, 0),
    FINE(1, 0),
    NEEDLES(0, 1),
    BLADES(1, 1);

    final int column;
    final int row;

    LeafTile(int column, int row) {
        this.column = column;
        this.row = row;
    }
}
