package spindrift.actors.entity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.actors.model.SmokePuff;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;
import spindrift.ocean.wake.Wake;

class DrawListTest {
    @HashTag("Lamp")
    private record Lamp(double watts) implements DrawItem {}

    @HashTag("Bell")
    private record Bell(double hertz) implements DrawItem {}

    private record State(DrawList drawList) {}

    private static final SmokePuff FIRST = new SmokePuff(Vec3.ZERO, 1, 1, 0);
    private static final SmokePuff SECOND = new SmokePuff(Vec3.UP, 2, 1, 0);

    @Test
    void itemsArePickedByTypeInOrder() {
        DrawList list = DrawList.of(SECOND, new Lamp(40), FIRST);

        assertThat(list.itemsOf(SmokePuff.class)).containsExactly(SECOND, FIRST);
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
