package spindrift.terrain.water;

import java.util.stream.IntStream;
import spindrift.core.noise.Hash;
import spindrift.core.task.Cancellation;

/** The CPU implementation of erode.comp, for use without a GPU. That file explains the rules. */
public final class JavaEroder implements Eroder {
    private static final int DIRECTIONS = 8;
    private static final int NOWHERE = DIRECTIONS;
    private static final int[] ACROSS = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] DOWN = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int STRAIGHT = 17;
    private static final int DIAGONAL = 24;
    private static final int TALUS = 800;
    private static final int RILL_ROOT = 4;
    private static final int SETTLING_SLOPE = 60;
    private static final int MAX_AMOUNT = 1 << 20;
    private static final int MAX_DROP = 1 << 16;
    private static final int SETTLING_DIVISOR = 4;
    private static final int FULL_SOFTNESS = 256;
    private static final int MIN_BIAS = 16;

    // The fields of a cell.
    private static final int HEIGHT = 0;
    private static final int WATER = 1;
    private static final int SEDIMENT = 2;
    private static final int DIRECTION = 3;
    private static final int FIELDS = 4;

    @Override
    public int[] erode(ErosionInput input) {
        int[] heights = input.heights();
        int side = input.side();
        int[] before = new int[FIELDS * heights.length];
        for (int cell = 0; cell < heights.length; cell++) {
            before[FIELDS * cell + HEIGHT] = heights[cell];
            before[FIELDS * cell + DIRECTION] = NOWHERE;
        }
        int[] after = before.clone();
        for (int step = 0; step < input.steps(); step++) {
            Cancellation.check();
            int[] from = step % 2 == 0 ? before : after;
            int[] to = step % 2 == 0 ? after : before;
            IntStream.range(1, side - 1).parallel().forEach(row -> {
                for (int cell = row * side + 1; cell < (row + 1) * side - 1; cell++) {
                    if (heights[cell] > input.bedrock()[cell]) {
                        advance(input, cell, from, to);
                    }
                }
            });
        }
        int[] last = input.steps() % 2 == 0 ? before : after;
        return IntStream.range(0, heights.length)
                .map(cell -> last[FIELDS * cell + HEIGHT])
                .toArray();
    }

    private static void advance(ErosionInput input, int cell, int[] from, int[] to) {
        int height = from[FIELDS * cell + HEIGHT];
        int biases = Hash.hash32(input.seed() + cell);
        int water = 1;
        int sediment = 0;
        int direction = NOWHERE;
        int strongestPull = 0;
        for (int trial = 0; trial < DIRECTIONS; trial++) {
            int other = FIELDS * (cell + ACROSS[trial] + DOWN[trial] * input.side());
            if (from[other + DIRECTION] == (trial ^ 4)) {
                water += from[other + WATER];
                sediment += from[other + SEDIMENT];
            }
            int drop = Math.max(0, Math.min(height - from[other + HEIGHT], MAX_DROP));
            int pull = drop * (trial % 2 == 0 ? DIAGONAL : STRAIGHT) * (MIN_BIAS + ((biases >>> (4 * trial)) & 15));
            if (pull > strongestPull) {
                strongestPull = pull;
                direction = trial;
            }
        }
        water = Math.min(water, MAX_AMOUNT);
        int change = direction == NOWHERE
                ? Math.min(sediment, SETTLING_SLOPE)
                : changeOf(input, cell, direction, water, sediment, from);
        to[FIELDS * cell + HEIGHT] = height + change;
        to[FIELDS * cell + WATER] = water;
        to[FIELDS * cell + SEDIMENT] = Math.min(sediment - change, MAX_AMOUNT);
        to[FIELDS * cell + DIRECTION] = direction;
    }

    private static int changeOf(ErosionInput input, int cell, int direction, int water, int sediment, int[] from) {
        int below = cell + ACROSS[direction] + DOWN[direction] * input.side();
        int height = from[FIELDS * cell + HEIGHT];
        int drop = Math.min(height - from[FIELDS * below + HEIGHT], MAX_DROP);
        if (drop < SETTLING_SLOPE) {
            return Math.min(sediment, SETTLING_SLOPE - drop) / SETTLING_DIVISOR;
        }
        int raised = input.heights()[cell];
        int talus = TALUS * (direction % 2 == 0 ? STRAIGHT : DIAGONAL) / STRAIGHT;
        int standing = Math.max(talus, Math.min(raised - input.heights()[below], MAX_DROP));
        // A double's square root is correctly rounded, so its whole part is exact.
        int root = Math.max((int) Math.sqrt(water), RILL_ROOT);
        int excess = Math.max(0, drop - Math.max(standing * RILL_ROOT / root, SETTLING_SLOPE));
        int bedrock = input.bedrock()[cell];
        int softness = Math.min(FULL_SOFTNESS * Math.max(0, height - bedrock) / (raised - bedrock), FULL_SOFTNESS);
        return -Math.min(excess * softness / (2 * FULL_SOFTNESS), Math.max(0, height - bedrock));
    }
}
