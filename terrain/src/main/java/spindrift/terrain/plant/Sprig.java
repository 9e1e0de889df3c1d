package spindrift.terrain.plant;

/** The pictures on cards, which share one sheet. */
public enum Sprig {
    BROAD(0, 0),
    FINE(1, 0),
    NEEDLES(0, 1),
    BLADES(1, 1);

    private final int column;
    private final int row;

    Sprig(int column, int row) {
        this.column = column;
        this.row = row;
    }

    int column() {
        return column;
    }

    int row() {
        return row;
    }
}
