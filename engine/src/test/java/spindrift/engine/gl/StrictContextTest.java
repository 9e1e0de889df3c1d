package spindrift.engine.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.device.DeviceChoice;

@Tag("gl")
class StrictContextTest {
    private static final String UPSAMPLE = "engine/bloom_upsample.frag";
    private static final String TONEMAP = "engine/tonemap.frag";

    private static void inContext(boolean strict, Consumer<GlScope> work) {
        try (GlContext context = GlContext.open(DeviceChoice.AUTO, new GlOptions(strict, true));
                GlScope scope = new GlScope()) {
            work.accept(scope);
        }
    }

    private static void assertRefused(String message, Consumer<GlScope> work) {
        assertThatIllegalStateException()
                .isThrownBy(() -> inContext(true, work))
                .withMessageContaining(message);
    }

    private static Texture texture(GlScope scope, Format format) {
        return new Texture(scope, format, 2, 2, Sampling.CLAMPED);
    }

    private static Program reading(Texture source) {
        return Variants.screen(UPSAMPLE).get().set("source", source);
    }

    @Test
    void testsRunInStrictContexts() {
        assertThat(GlOptions.DEFAULT.strict())
                .as("the root pom sets SPINDRIFT_STRICT_GL=1")
                .isTrue();
    }

    @Test
    void aBufferMayNotBeReplacedOnceAMeshReadsIt() {
        assertRefused("A mesh's buffer cannot be replaced", scope -> {
            GpuBuffer colours = GpuBuffer.of(scope, new int[3]);
            new Mesh(scope, new int[] {0, 1, 2}).bytes(0, colours);
            colours.replace(new int[] {1, 2, 3});
        });
    }

    @Test
    void aDrawMayNotSampleItsOwnColour() {
        assertRefused("Feedback loop: 'source'", scope -> {
            Target target = new Target(scope, texture(scope, Format.RGBA16F));
            target.beginReadingDepth(Blend.REPLACE, Depth.IGNORE);
            reading(target.texture()).drawScreen();
        });
    }

    @Test
    void aDrawMaySampleItsOwnDepthOnlyBehindABarrierAndWithoutWritingIt() {
        inContext(true, scope -> {
            Texture depth = texture(scope, Format.DEPTH);
            Target target = new Target(scope, texture(scope, Format.RGBA16F), depth);
            Program program = reading(depth);

            assertThatIllegalStateException().isThrownBy(() -> target.fill(program));
            target.beginReadingDepth(Blend.OVER, Depth.SURFACES);
            assertThatNoException().isThrownBy(program::drawScreen);
            target.clearDepth();
            assertThatIllegalStateException().isThrownBy(program::drawScreen);
            assertThatIllegalArgumentException().isThrownBy(() -> target.beginReadingDepth(Blend.OVER, Depth.WRITE));
        });
    }

    @Test
    void aSamplerMustHoldTheTextureThatItsProgramGaveIt() {
        assertRefused(
                "was given no texture",
                scope -> new Target(scope, texture(scope, Format.RGBA8))
                        .fill(Variants.screen(UPSAMPLE).get()));
        assertRefused("lost its texture", scope -> {
            Program first = reading(texture(scope, Format.RGBA8));
            reading(texture(scope, Format.RGBA8));
            new Target(scope, texture(scope, Format.RGBA8)).fill(first);
        });
    }

    /** Nothing here asks for errors, so closing the context must. */
    @Test
    void aDriverErrorFailsWithTheStackOfItsCall() {
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        inContext(true, scope -> Variants.screen(UPSAMPLE).get().setInt("share", 1)))
                .withMessageContaining("The driver reported")
                .withStackTraceContaining("Program.setInt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exposur", "luts[0].cube.sid", "luts[0].cube", "luts.strength", "bloom[0]", "LUT_CUBE"})
    void aMisspeltUniformIsAnErrorInAnyContext(String name) {
        inContext(false, scope -> {
            Program program = Variants.screen(UPSAMPLE).get().declaredBy(TONEMAP);

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> program.set(name, 1))
                    .withMessageContaining("'" + name + "'");
        });
    }

    @Test
    void aDeclaredUniformThatIsUnusedIsIgnored() {
        inContext(true, scope -> {
            Program linear = Variants.screen("engine/linear_aov.frag").get();

            assertThatNoException()
                    .isThrownBy(() -> linear.set("balance[2]", 0, 0, 1)
                            .set("focus", 1)
                            .declaredBy(TONEMAP)
                            .setInt("luts[1].cube.side", 2));
            assertThatIllegalArgumentException().isThrownBy(() -> linear.setInt("luts[1].cube.side", 2));
        });
    }

    @Test
    void aMisspeltVariantIsAnErrorInAnyContext() {
        inContext(
                false,
                scope -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> Variants.screen(TONEMAP).get("DEEP", "GRIAN"))
                        .withMessageContaining("'GRIAN'"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShaderSource.load(TONEMAP).text("SHORE"));
    }
}
