package spindrift.terrain.water;

/**
 * The input of an {@link Eroder}: a square of heights, in 1,024ths of a cell's width, so that differences are slopes.
 *
 * @param bedrock the lowest that each cell can be cut. A cell with nothing above its bedrock never changes.
 * @param steps the number of iterations, in each of which water moves by one cell
 */
@SuppressWarnings("ArrayRecordComponent")
public record ErosionInput(int side, int[] heights, int[] bedrock, int seed, int steps) {
    public static final int UNITS_PER_CELL = 1024;
    public static final int MAX_SIDE = 512;

    public ErosionInput {
        if (side > MAX_SIDE || side * side != heights.length || bedrock.length != heights.length) {
            throw new IllegalArgumentException("Erosion needs two equal squares of at most " + MAX_SIDE + " a side");
        }
    }
}
