package spindrift.studio.storyboard;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.RenderSettings;
import spindrift.core.limit.Limit;
import spindrift.film.Film;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotRange;
import spindrift.titles.text.TextLabel;

/** A labelled contact sheet of drafts of some shots. */
public final class Storyboard {
    public static final int MAX_PANELS = 12;

    private static final byte BACKGROUND = 0x16;
    private static final int INK = 0xf0f2f5;
    private static final int DIM = 0x9aa4b2;
    private static final int ACCENT = 0xffc857;
    private static final double HEADING_PX = 28;
    private static final double NAME_PX = 20;
    private static final double SMALL_PX = 14;
    private static final double SPACE_PX = 12;

    private final String title;
    private final FrameSource source;
    private final RenderSettings settings;
    private final List<ShotCard> cards;
    private final StoryboardLayout layout;
    private final FrameSize size;

    /** Lays out the sheet, or throws {@link BadInputException}. {@code settings} are those of one panel. */
    public Storyboard(
            String title, FrameSource source, List<ShotRange> shots, int panelsPerShot, RenderSettings settings) {
        if (panelsPerShot < 1 || panelsPerShot > MAX_PANELS) {
            throw new BadInputException("A shot has from 1 to " + MAX_PANELS + " panels, not " + panelsPerShot + ".");
        }
        this.title = title;
        this.source = source;
        this.settings = settings;
        cards = shots.stream()
                .map(range -> ShotCard.of(source, range, panelsPerShot))
                .toList();
        layout = new StoryboardLayout(settings.size(), panelsPerShot, cards.size());
        size = layout.size();
    }

    public List<ShotCard> cards() {
        return cards;
    }

    public int panelCount() {
        return cards.stream().mapToInt(card -> card.panels().size()).sum();
    }

    /** Renders the sheet. {@code progress} runs after each panel. */
    public Frame draw(DraftRenderer renderer, Runnable progress) {
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        Arrays.fill(rgb, BACKGROUND);
        drawHeading(rgb);
        for (int card = 0; card < cards.size(); card++) {
            drawTitle(rgb, card);
            List<ShotCard.Panel> panels = cards.get(card).panels();
            for (int slot = 0; slot < panels.size(); slot++) {
                ShotCard.Panel panel = panels.get(slot);
                FrameSource part = DraftStates.partAt(source, panel.frame());
                Frame image = renderer.render(part, DraftStates.stateAt(part, panel.frame()), settings, () -> {});
                int left = layout.panelLeft(card, slot);
                paste(rgb, image, left, layout.panelTop(card));
                drawCaption(
                        rgb, panel, left, layout.panelTop(card) + image.size().height());
                progress.run();
            }
        }
        return new Frame(size, rgb);
    }

    private void drawHeading(byte[] rgb) {
        Film film = source.film();
        String caption = String.format(
                Locale.ROOT,
                "%d %s  ·  %s  ·  %s fps  ·  seed %d",
                film.shots().size(),
                film.shots().size() == 1 ? "shot" : "shots",
                ShotCard.clock(film.rate().secondsAt(source.timeline().frameCount())),
                Limit.format(Math.rint(1000 * film.rate().perSecond()) / 1000),
                film.seed());
        int margin = StoryboardLayout.MARGIN;
        TextLabel heading = label(title, HEADING_PX, INK);
        drawLine(rgb, heading, label(caption, SMALL_PX, DIM), margin, size.width() - margin, margin + HEADING_PX);
    }

    private void drawTitle(byte[] rgb, int index) {
        ShotCard card = cards.get(index);
        double baseline = layout.cardTop(index) + NAME_PX;
        TextLabel number = label(String.valueOf(card.number()), NAME_PX, ACCENT);
        number.draw(rgb, size.width(), layout.cardLeft(index), baseline - number.heightPx());
        double left = layout.cardLeft(index) + number.widthPx() + SPACE_PX;
        int right = layout.cardLeft(index) + layout.cardWidth();
        drawLine(rgb, label(card.name(), NAME_PX, INK), label(card.caption(), SMALL_PX, DIM), left, right, baseline);
    }

    private void drawCaption(byte[] rgb, ShotCard.Panel panel, int left, int top) {
        String when = String.format(Locale.ROOT, "%.2f s  ·  frame %d", panel.timeS(), panel.frame());
        TextLabel lens = label(Math.round(panel.lensMm()) + " mm", SMALL_PX, INK);
        double baseline = top + SMALL_PX + SPACE_PX / 3;
        drawLine(rgb, label(when, SMALL_PX, DIM), lens, left, left + layout.slotWidth() - SPACE_PX, baseline);
    }

    /** Draws a left-aligned label and a right-aligned one. The first is truncated to leave room. */
    private void drawLine(byte[] rgb, TextLabel first, TextLabel second, double left, double right, double baseline) {
        double secondLeft = right - second.widthPx();
        first.truncatedTo(secondLeft - SPACE_PX - left).draw(rgb, size.width(), left, baseline - first.heightPx());
        second.draw(rgb, size.width(), secondLeft, baseline - second.heightPx());
    }

    private static TextLabel label(String text, double sizePx, int colour) {
        return TextLabel.of(text, sizePx).withColour(colour).withoutHalo();
    }

    private void paste(byte[] rgb, Frame image, int left, int top) {
        int stride = image.size().width() * Frame.CHANNELS;
        for (int row = 0; row < image.size().height(); row++) {
            System.arraycopy(
                    image.rgb(), row * stride, rgb, ((top + row) * size.width() + left) * Frame.CHANNELS, stride);
        }
    }
}
