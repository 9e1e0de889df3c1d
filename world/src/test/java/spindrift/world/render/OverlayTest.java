package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.asset.Asset;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Rgb;
import spindrift.core.text.Align;
import spindrift.core.text.BundledFont;
import spindrift.film.timeline.Grade;
import spindrift.film.timeline.Overlays;
import spindrift.film.title.TitleCard;
import spindrift.film.title.TitleGraphic;
import spindrift.film.title.TitlePlacement;
import spindrift.film.title.Typeface;
import spindrift.titles.card.Sprite;
import spindrift.titles.card.TitleRasteriser;
import spindrift.world.state.WorldState;

class OverlayTest {
    private static final WorldState SEA = new TestScene().cover(0).state();
    private static final TitlePlacement MIDDLE = new TitlePlacement(0.5, 0.5, 0.5, 0.5);

    private static TitleCard title(String text, double y, double shadow) {
        return new TitleCard(
                new TitleGraphic.Text(
                        text, new Typeface.Bundled(BundledFont.DISPLAY), 0.2, Align.CENTRE, 0.1, 1.3, Rgb.WHITE),
                new TitlePlacement(0.5, y, 0.5, 0.5),
                shadow,
                0);
    }

    private static WorldState under(Grade grade, List<Asset> files, Overlays.OverlayLayer... layers) {
        return new WorldState(SEA.samples(), grade, new Overlays(List.of(layers), files));
    }

    /** Returns a 40×20 logo: red at the top left, half-clear blue at the top right, and clear green below. */
    private static Asset logo() throws IOException {
        BufferedImage image = new BufferedImage(40, 20, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 40 * 20; i++) {
            image.setRGB(i % 40, i / 40, i / 40 >= 10 ? 0x0000FF00 : i % 40 < 20 ? 0xFFC81E0A : 0x800000FF);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return Asset.of(bytes.toByteArray());
    }

    @Test
    @Tag("gl")
    void anUnscaledLogoIsExactInTheImageAndDeepAovAndAbsentFromTheLinearAov() throws IOException {
        Asset logo = logo();
        TitleCard card = new TitleCard(
                new TitleGraphic.Logo(logo.digest(), 40.0 / TestRenderer.WIDTH),
                new TitlePlacement(0.25, 0.2, 0, 0),
                0,
                0);
        RenderSettings settings =
                RenderSettings.of(TestRenderer.SIZE, Quality.DRAFT).with(List.of(Aov.DEEP, Aov.LINEAR));
        Frame plain = TestRenderer.render(SEA, settings);
        Frame marked =
                TestRenderer.render(under(SEA.grade(), List.of(logo), new Overlays.OverlayLayer(card, 1)), settings);
        short[] deep = marked.aov(Aov.DEEP).orElseThrow();

        double worst = 0;
        for (int i = 0; i < plain.rgb().length; i++) {
            int x = i / 3 % TestRenderer.WIDTH - 80;
            int y = i / 3 / TestRenderer.WIDTH - 36;
            double alpha = x < 0 || x >= 40 || y < 0 || y >= 10 ? 0 : x < 20 ? 1 : 128 / 255.0;
            int own = (x < 20 ? List.of(200, 30, 10) : List.of(0, 0, 255)).get(i % 3);
            double expected = alpha * own + (1 - alpha) * (plain.rgb()[i] & 0xFF);
            worst = Math.max(worst, Math.abs((marked.rgb()[i] & 0xFF) - expected));
            worst = Math.max(worst, Math.abs((deep[i] & 0xFFFF) / 257.0 - expected));
        }
        assertThat(worst).isLessThan(1.1);
        assertThat(marked.aov(Aov.LINEAR).orElseThrow())
                .isEqualTo(plain.aov(Aov.LINEAR).orElseThrow());
    }

    @Test
    @Tag("gl")
    void aTitleStaysWhiteOverAFadeAndAnotherTitlesShadowInAnyOrder() {
        RenderSettings settings = RenderSettings.of(TestRenderer.SIZE, Quality.DRAFT);
        Overlays.OverlayLayer upper = new Overlays.OverlayLayer(title("HIH", 0.3, 1), 1);
        WorldState both =
                under(new Grade(0, 0), List.of(), upper, new Overlays.OverlayLayer(title("HIH", 0.7, 1), 0.4));
        WorldState one = under(SEA.grade(), List.of(), upper);

        Frame first = TestRenderer.render(both, settings);
        Frame alone = TestRenderer.render(one, settings);
        Frame plain = TestRenderer.render(SEA, settings);

        assertThat(TestRenderer.levels(first, 0, 320, 0, 90).getMax()).isEqualTo(255);
        assertThat(TestRenderer.levels(first, 0, 320, 90, 180).getMax()).isBetween(101, 103);
        assertThat(TestRenderer.levels(first, 0, 60, 0, 180).getMax()).isZero();
        assertThat(TestRenderer.brightness(alone, 20, 35)).isLessThan(0.9 * TestRenderer.brightness(plain, 20, 35));
        assertThat(TestRenderer.render(one, settings).rgb()).isEqualTo(alone.rgb());
        assertThat(TestRenderer.render(both, settings).rgb()).isEqualTo(first.rgb());
    }

    @Test
    void aTitleScalesWithTheImageAndItsEdgesStayOnePixelWide() {
        Sprite small = TitleRasteriser.rasterise(title("HIH", 0.5, 0), List.of(), new FrameSize(640, 360))
                .graphic();
        Sprite large = TitleRasteriser.rasterise(title("HIH", 0.5, 0), List.of(), new FrameSize(3840, 2160))
                .graphic();
        int row = large.height() / 4 * large.width();
        long soft = IntStream.range(row, row + large.width())
                .mapToDouble(i -> large.rgba()[4 * i])
                .filter(ink -> ink > 0 && ink < 1)
                .count();

        assertThat(sum(large, 0) / sum(small, 0)).isCloseTo(36, within(0.3));
        assertThat(large.left() / 6.0).isCloseTo(small.left(), within(1.0));
        assertThat(large.top() / 6.0).isCloseTo(small.top(), within(1.0));
        assertThat(soft).as("of five stems' ten edges").isBetween(1L, 12L);
    }

    @Test
    void aLongTitleShrinksToFitAPortraitImage() {
        Sprite sprite = TitleRasteriser.rasterise(
                        title("The sea remembers", 0.5, 0), List.of(), new FrameSize(360, 640))
                .graphic();

        assertThat(sprite.left()).isBetween(17, 19);
        assertThat(sprite.left() + sprite.width()).isBetween(341, 343);
    }

    @ParameterizedTest
    @ValueSource(ints = {14, 250})
    void aScaledLogoKeepsItsCoverageAndTakesNoColourFromClearPixels(int width) throws IOException {
        Asset logo = logo();
        TitleCard card = new TitleCard(new TitleGraphic.Logo(logo.digest(), width / 320.0), MIDDLE, 0, 0);
        Sprite sprite = TitleRasteriser.rasterise(card, List.of(logo), new FrameSize(320, 180))
                .graphic();
        double area = width * width / 2.0;

        assertThat(sum(sprite, 3) / area).isCloseTo((1 + 128 / 255.0) / 4, within(0.01));
        assertThat(sum(sprite, 1) / area).isCloseTo(30 / 255.0 / 4, within(0.002));
    }

    private static double sum(Sprite sprite, int channel) {
        return IntStream.range(0, sprite.width() * sprite.height())
                .mapToDouble(i -> sprite.rgba()[4 * i + channel])
                .sum();
    }
}
