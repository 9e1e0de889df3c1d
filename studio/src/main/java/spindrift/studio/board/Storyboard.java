package spindrift.studio.board;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.text.Label;
import spindrift.world.film.Film;
import spindrift.world.film.Limit;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/** A labelled contact sheet of drafts of some shots. */
public final class Storyboard {
    public static final int MOST_PANELS = 12;

    private static final byte PAPER = 0x16;
    private static final int INK = 0xf0f2f5;
    private static final int DIM = 0x9aa4b2;
    private static final int ACCENT = 0xffc857;
    private static final double HEADING_PX = 28;
    private static final double NAME_PX = 20;
    private static final double SMALL_PX = 14;
    private static final double SPACE_PX = 12;

    private final String title;
    private final WorldSource source;
    private final RenderSettings settings;
    private final List<Card> cards;
    private final Sheet sheet;
    private final FrameSize size;

    /** Lays out the sheet, or throws {@link BadInputException}. {@code settings} are those of one panel. */
    public Storyboard(
            String title, WorldSource source, List<ShotRange> shots, int panelsPerShot, RenderSettings settings) {
        if (panelsPerShot < 1 || panelsPerShot > MOST_PANELS) {
            throw new BadInputException("A shot has from 1 to " + MOST_PANELS + " panels, not " + panelsPerShot + ".");
        }
        this.title = title;
        this.source = source;
        this.settings = settings;
        cards = shots.stream()
                .map(range -> Card.of(source, range, panelsPerShot))
                .toList();
        sheet = new Sheet(settings.size(), panelsPerShot, cards.size());
        size = sheet.size();
    }

    public List<Card> cards() {
        return cards;
    }

    public int panelCount() {
        return cards.stream().mapToInt(card -> card.panels().size()).sum();
    }

    /** Renders the sheet. {@code progress} runs after each panel. */
    public Frame draw(Painter painter, Runnable progress) {
        byte[] rgb = new byte[size.pixels() * Frame.CHANNELS];
        Arrays.fill(rgb, PAPER);
        drawHeading(rgb);
        for (int card = 0; card < cards.size(); card++) {
            drawTitle(rgb, card);
            List<Card.Panel> panels = cards.get(card).panels();
            for (int slot = 0; slot < panels.size(); slot++) {
                Card.Panel panel = panels.get(slot);
                Frame picture = painter.paint(Drafts.stateAt(source, panel.frame()), settings, () -> {});
                paste(rgb, picture, sheet.panelLeft(card, slot), sheet.panelTop(card));
                drawCaption(
                        rgb,
                        panel,
                        sheet.panelLeft(card, slot),
                        sheet.panelTop(card) + picture.size().height());
                progress.run();
            }
        }
        return new Frame(size, rgb);
    }

    private void drawHeading(byte[] rgb) {
        Film film = source.film();
        String facts = String.format(
                Locale.ROOT,
                "%d %s  ·  %s  ·  %s fps  ·  seed %d",
                film.shots().size(),
                film.shots().size() == 1 ? "shot" : "shots",
                Card.clock(film.rate().secondsAt(source.timeline().frameCount())),
                Limit.plain(Math.rint(1000 * film.rate().perSecond()) / 1000),
                film.seed());
        drawLine(
                rgb,
                label(title, HEADING_PX, INK),
                label(facts, SMALL_PX, DIM),
                Sheet.MARGIN,
                size.width() - Sheet.MARGIN,
                Sheet.MARGIN + HEADING_PX);
    }

    private void drawTitle(byte[] rgb, int index) {
        Card card = cards.get(index);
        double baseline = sheet.cardTop(index) + NAME_PX;
        Label number = label(String.valueOf(card.number()), NAME_PX, ACCENT);
        number.draw(rgb, size.width(), sheet.cardLeft(index), baseline - number.heightPx());
        drawLine(
                rgb,
                label(card.name(), NAME_PX, INK),
                label(card.facts(), SMALL_PX, DIM),
                sheet.cardLeft(index) + number.widthPx() + SPACE_PX,
                sheet.cardLeft(index) + sheet.cardWidth(),
                baseline);
    }

    private void drawCaption(byte[] rgb, Card.Panel panel, int left, int top) {
        String when = String.format(Locale.ROOT, "%.2f s  ·  frame %d", panel.timeS(), panel.frame());
        drawLine(
                rgb,
                label(when, SMALL_PX, DIM),
                label(Math.round(panel.lensMm()) + " mm", SMALL_PX, INK),
                left,
                left + sheet.slotWidth() - SPACE_PX,
                top + SMALL_PX + SPACE_PX / 3);
    }

    /** Draws a left-aligned label and a right-aligned one. The first is truncated to leave room. */
    private void drawLine(byte[] rgb, Label first, Label second, double left, double right, double baseline) {
        double secondLeft = right - second.widthPx();
        first.within(secondLeft - SPACE_PX - left).draw(rgb, size.width(), left, baseline - first.heightPx());
        second.draw(rgb, size.width(), secondLeft, baseline - second.heightPx());
    }

    private static Label label(String text, double sizePx, int colour) {
        return Label.of(text, sizePx).coloured(colour).withoutHalo();
    }

    private void paste(byte[] rgb, Frame picture, int left, int top) {
        int stride = picture.size().width() * Frame.CHANNELS;
        for (int row = 0; row < picture.size().height(); row++) {
            System.arraycopy(
                    picture.rgb(), row * stride, rgb, ((top + row) * size.width() + left) * Frame.CHANNELS, stride);
        }
    }
}
