package spindrift.terrain.render;

import java.util.Arrays;
import java.util.List;
import spindrift.core.device.Device;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Variants;
import spindrift.terrain.water.Eroder;
import spindrift.terrain.water.ErosionInput;
import spindrift.terrain.water.JavaEroder;

/** Erodes terrain with erode.comp. Use it on the thread that holds the context. */
public final class GpuEroder implements Eroder {
    private static final Variants ERODE = new Variants("terrain/erode.comp");
    private static final int GROUP_SIDE = 8;
    private static final int FIELDS = 4;
    private static final int NOWHERE = 8;

    /** Returns the faster eroder for a device. Both give the same bits. */
    public static Eroder fastestOn(Device device) {
        return device.software() ? new JavaEroder() : new GpuEroder();
    }

    @Override
    public int[] erode(ErosionInput input) {
        int[] heights = input.heights();
        int[] cells = new int[FIELDS * heights.length];
        for (int cell = 0; cell < heights.length; cell++) {
            cells[FIELDS * cell] = heights[cell];
            cells[FIELDS * cell + FIELDS - 1] = NOWHERE;
        }
        try (GlScope scope = new GlScope()) {
            List<GpuBuffer> states = List.of(GpuBuffer.of(scope, cells), GpuBuffer.of(scope, cells));
            Program program = ERODE.get()
                    .setInt("side", input.side())
                    .setInt("seed", input.seed())
                    .storage(0, GpuBuffer.of(scope, heights))
                    .storage(1, GpuBuffer.of(scope, input.bedrock()));
            int groups = (input.side() + GROUP_SIDE - 1) / GROUP_SIDE;
            for (int step = 0; step < input.steps(); step++) {
                program.storage(2, states.get(step % 2))
                        .storage(3, states.get(1 - step % 2))
                        .dispatch(groups, groups);
            }
            int[] last = states.get(input.steps() % 2).downloadInts(cells.length);
            int[] eroded = new int[heights.length];
            Arrays.setAll(eroded, cell -> last[FIELDS * cell]);
            return eroded;
        }
    }
}
