package spindrift.farm.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

class FrameSpoolTest {
    /** More than one block of each kind. */
    private static final FrameSize SIZE = new FrameSize(701, 503);

    @Test
    void framesComeBackWholeAndInOrderWithNoFileToLeaveBehind(@TempDir Path folder) {
        Random random = new Random(7);
        List<Frame> sent = Stream.generate(() -> noise(random)).limit(2).toList();
        Map<Long, Frame> received = new LinkedHashMap<>();

        try (FrameSpool spool = new FrameSpool(folder.resolve("segment.mp4"))) {
            spool.add(8, sent.get(0), List.of(Aov.DEEP, Aov.LUMA));
            spool.add(9, sent.get(1), List.of(Aov.DEEP, Aov.LUMA));
            assertThat(folder).isEmptyDirectory();
            spool.replay(received::put);
        }

        assertThat(received.keySet()).containsExactly(8L, 9L);
        List<Frame> back = List.copyOf(received.values());
        for (int i = 0; i < sent.size(); i++) {
            assertThat(Arrays.mismatch(back.get(i).rgb(), sent.get(i).rgb())).isEqualTo(-1);
            assertThat(Arrays.mismatch(
                            back.get(i).aov(Aov.DEEP).orElseThrow(),
                            sent.get(i).aov(Aov.DEEP).orElseThrow()))
                    .isEqualTo(-1);
        }
    }

    private static Frame noise(Random random) {
        byte[] rgb = new byte[SIZE.pixels() * Frame.CHANNELS];
        random.nextBytes(rgb);
        short[] deep = new short[rgb.length];
        for (int i = 0; i < deep.length; i++) {
            deep[i] = (short) random.nextInt();
        }
        return new Frame(SIZE, rgb, null, Map.of(Aov.DEEP, deep));
    }
}
