package spindrift.actors.entity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.EmitterKind;
import spindrift.ocean.wake.Wake;

class DrawListTest {
    @HashTag("Lamp")
    private record Lamp(double watts) implements DrawItem {}

    @HashTag("Bell")
    private record Bell(double hertz) implements DrawItem {}

    private record State(DrawList drawList) {}

    private static final Emitter FIRST = smoke(1);
    private static final Emitter SECOND = smoke(2);

    private static Emitter smoke(long seed) {
        return new Emitter(Emitter.Emission.endless(EmitterKind.SMOKE, seed, 1), 0, List.of(), List.of());
    }

    @Test
    void itemsArePickedByTypeInOrder() {
        DrawList list = DrawList.of(SECOND, new Lamp(40), FIRST);

        assertThat(list.itemsOf(Emitter.class)).containsExactly(SECOND, FIRST);
        assertThat(list.itemsOf(Lamp.class)).containsExactly(new Lamp(40));
        assertThat(list.itemsOf(Wake.class)).isEmpty();
    }

    @Test
    void aNewTypeOfItemIsHashed() {
        assertThat(Stream.of(
                                DrawList.of(FIRST),
                                DrawList.of(FIRST, new Lamp(40)),
                                DrawList.of(FIRST, new Lamp(60)),
                                DrawList.of(FIRST, new Bell(40)),
                                DrawList.of(SECOND, new Lamp(40)))
                        .map(list -> Digest.of(new State(list))))
                .doesNotHaveDuplicates();
    }
}
