package spindrift.world.title;

import java.util.List;
import java.util.Optional;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.text.Font;
import spindrift.engine.text.Mask;
import spindrift.engine.text.Setting;
import spindrift.world.gltf.Pictures;
import spindrift.world.model.Asset;
import spindrift.world.model.Image;

/** Rasterises a title card at the output resolution, so that its edges are sharp. */
public final class Painter {
    private static final double PLATE_MARGIN_EM = 0.4;

    /** The em size that scales a logo's shadow and plate, as a fraction of the logo's shorter side. */
    private static final double LOGO_EM = 0.3;

    private static final double MOST_LOGO_EM = 0.1;

    /**
     * The sprites of one title card.
     *
     * @param ink has a texel for each pixel
     * @param pool drawn under all cards, so that it dims none of them
     */
    public record Painting(Sprite ink, Optional<Sprite> pool) {}

    private final Card card;
    private final List<Asset> files;
    private final FrameSize size;

    private Painter(Card card, List<Asset> files, FrameSize size) {
        this.card = card;
        this.files = files;
        this.size = size;
    }

    /** Rasterises a card. {@code files} must include any asset that the card needs. */
    public static Painting paint(Card card, List<Asset> files, FrameSize size) {
        Painter painter = new Painter(card, files, size);
        return card.graphic() instanceof Graphic.Text text
                ? painter.text(text)
                : painter.logo((Graphic.Logo) card.graphic());
    }

    /** Rasterises text, shrinking it if it would not fit, such as a wide title in a portrait frame. */
    private Painting text(Graphic.Text text) {
        Font font = text.typeface() instanceof Typeface.Bundled bundled
                ? Font.of(bundled.font())
                : Font.of(bytesOf(text), "A title's font");
        Setting setting = Setting.ofTitle(text.text(), font, text.align(), text.trackingEm(), text.leadingEm());
        double emPx = Math.min(
                text.size() * shorterSide(),
                Math.min(
                        card.placement().roomAcross() * size.width() / Math.max(setting.widthEm(), 1),
                        card.placement().roomDown() * size.height() / Math.max(setting.heightEm(), 1)));
        Bounds box = placed(setting.widthEm() * emPx, setting.heightEm() * emPx);
        Mask mask = setting.mask(emPx, box.left(), box.top());
        Sprite sprite = blank(box.with(Bounds.of(mask.left(), mask.top(), mask.width(), mask.height())), emPx);
        double[] ink = {text.colour().r(), text.colour().g(), text.colour().b(), 1};
        for (int y = sprite.top(); y < sprite.top() + sprite.height(); y++) {
            for (int x = sprite.left(); x < sprite.left() + sprite.width(); x++) {
                int coverage = mask.at(x, y);
                for (int channel = 0; coverage > 0 && channel < Sprite.RGBA; channel++) {
                    sprite.rgba()[sprite.indexOf(x, y) + channel] = (float) (ink[channel] * coverage / Mask.FULL);
                }
            }
        }
        return backed(sprite, box, emPx);
    }

    /** Rasterises a logo, snapped to whole pixels so that it is copied exactly at its native size. */
    private Painting logo(Graphic.Logo logo) {
        Image image = Pictures.read("A logo", bytesOf(logo));
        double scale = Math.min(logo.width() * size.width() / image.width(), (double) size.height() / image.height());
        int width = (int) Math.max(Math.round(scale * image.width()), 1);
        int height = (int) Math.max(Math.round(scale * image.height()), 1);
        Bounds loose = placed(width, height);
        Bounds box = Bounds.of(Math.rint(loose.left()), Math.rint(loose.top()), width, height);
        double emPx = Math.min(LOGO_EM * Math.min(width, height), MOST_LOGO_EM * shorterSide());
        Sprite sprite = blank(box, emPx);
        Resampler.draw(image, box, sprite);
        return backed(sprite, box, emPx);
    }

    private int shorterSide() {
        return Math.min(size.width(), size.height());
    }

    private byte[] bytesOf(Graphic graphic) {
        return files.stream()
                .filter(file -> graphic.needs().equals(Optional.of(file.digest())))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("The saved film lacks a font or a logo. Make it again from its script."))
                .bytes();
    }

    private Bounds placed(double widthPx, double heightPx) {
        return Bounds.of(
                card.placement().leftPx(size, widthPx), card.placement().topPx(size, heightPx), widthPx, heightPx);
    }

    private Sprite blank(Bounds inked, double emPx) {
        double plate = card.plate() > 0 ? PLATE_MARGIN_EM * emPx : 0;
        return new Sprite(size, inked.grown(Math.max(card.shadow() > 0 ? Shadow.reachPx(emPx) : 0, plate)));
    }

    private Painting backed(Sprite sprite, Bounds box, double emPx) {
        Optional<Sprite> pool =
                card.shadow() > 0 ? Optional.of(Shadow.cast(sprite, emPx, card.shadow())) : Optional.empty();
        Bounds plate = box.grown(PLATE_MARGIN_EM * emPx);
        for (int y = sprite.top(); card.plate() > 0 && y < sprite.top() + sprite.height(); y++) {
            for (int x = sprite.left(); x < sprite.left() + sprite.width(); x++) {
                sprite.shade(x, y, card.plate() * plate.covers(x, y));
            }
        }
        return new Painting(sprite, pool);
    }
}
