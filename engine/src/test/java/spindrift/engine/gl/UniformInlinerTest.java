package spindrift.engine.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.device.DeviceChoice;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;

@Tag("gl")
class UniformInlinerTest {
    private static final String ECHO = "test/echo.frag";

    private final GlContext context = GlContext.open(DeviceChoice.AUTO);
    private final GlScope scope = new GlScope();
    private final List<Float> given = new ArrayList<>();

    @AfterEach
    void close() {
        context.checkErrors();
        scope.close();
        context.close();
    }

    private float next() {
        float value = (given.size() + 1) / 7f;
        given.add(value);
        return value;
    }

    private Tiling nextTiling() {
        Tiling tiling = new Tiling(new Vec2(0.3, 0.01 * given.size()), Vec2.ofBearing(given.size()), 3, 7);
        for (float value : tiling.columns()) {
            given.add(value);
        }
        return tiling;
    }

    @Test
    void everyFloatArrivesExactlyWhetherOrNotItIsInlined() {
        Program echo = Variants.screen(ECHO).get().set("one", next()).set("two", next(), next());
        IntStream.range(0, 2).forEach(i -> echo.set("pair[" + i + "]", next(), next(), next()));
        IntStream.range(0, 5).forEach(i -> echo.set("many[" + i + "]", next(), next(), next(), next()));
        echo.set("lone", nextTiling());
        for (String name : List.of("first", "second", "third", "fourth", "fifth")) {
            IntStream.range(0, 4).forEach(i -> echo.set(name + "[" + i + "]", nextTiling()));
        }
        echo.set("last", next(), next(), next(), next());
        Target row = Target.of(scope, given.size(), 1, Format.RGBA32F);
        row.fill(echo);
        float[] shown = row.texture().download();

        assertThat(IntStream.range(0, given.size()).mapToObj(column -> shown[4 * column]))
                .containsExactlyElementsOf(given);
    }

    @Test
    void onlyUnusedLongOrExcessUniformsAreNotInlined() {
        String text = ShaderSource.load(ECHO).text(Program.PLAIN);
        UniformInliner inliner =
                new UniformInliner(Linker.link(Program.PLAIN, List.of("engine/screen.vert", ECHO)), text);

        assertThat(inliner.rewriteFragment(text).lines().filter(line -> line.startsWith("uniform")))
                .containsExactly("uniform float unused;", "uniform vec4 many[5];", "uniform mat3x2 fifth[4];");
    }
}
