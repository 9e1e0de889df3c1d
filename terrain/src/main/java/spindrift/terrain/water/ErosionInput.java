package spindrift.terrain.water;

/**
 * The input of an {@link Eroder}: a square of heights, in 1,024ths of a cell's width, so that differences are slopes.
 */
public final class ErosionInput {
    public static final int UNITS_PER_CELL = 1024;
    public static final int MAX_SIDE = 512;

    private final int side;
    private final int[] heights;
    private final int[] bedrock;
    private final int seed;
    private final int steps;

    /**
     * Takes ownership of both arrays.
     *
     * @param bedrock the lowest that each cell can be cut. A cell with nothing above its bedrock never changes.
     * @param steps the number of iterations, in each of which water moves by one cell
     */
    public ErosionInput(int[] heights, int[] bedrock, int seed, int steps) {
        side = (int) Math.round(Math.sqrt(heights.length));
        if (side > MAX_SIDE || side * side != heights.length || bedrock.length != heights.length) {
            throw new IllegalArgumentException("Erosion needs two equal squares of at most " + MAX_SIDE + " a side");
        }
        this.heights = heights;
        this.bedrock = bedrock;
        this.seed = seed;
        this.steps = steps;
    }

    public int side() {
        return side;
    }

    public int[] heights() {
        return heights;
    }

    public int[] bedrock() {
        return bedrock;
    }

    public int seed() {
        return seed;
    }

    public int steps() {
        return steps;
    }
}
