package spindrift.studio.storyboard;

import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Scalars;

/** The layout of a storyboard, in pixels: a heading, and under it the cards, in rows. */
record StoryboardLayout(FrameSize panel, int panelsPerCard, int cards) {
    static final int MARGIN = 28;
    static final int HEADING = 58;
    static final int TITLE = 30;
    static final int CAPTION = 26;
    private static final int PANEL_GAP = 8;
    private static final int CARD_GAP = 36;
    private static final int ROW_GAP = 18;

    /** The least widths of a card and a panel, which leave room for their labels. */
    private static final int MIN_CARD_WIDTH = 480;

    private static final int MIN_PANEL_WIDTH = 220;

    /** The widest aspect ratio of the sheet, which sets the number of columns. */
    private static final double MAX_ASPECT = 1.8;

    int slotWidth() {
        return Math.max(panel.width(), MIN_PANEL_WIDTH);
    }

    int cardWidth() {
        return Math.max(panelsPerCard * (slotWidth() + PANEL_GAP) - PANEL_GAP, MIN_CARD_WIDTH);
    }

    private int rowHeight() {
        return TITLE + panel.height() + CAPTION + ROW_GAP;
    }

    private int columns() {
        return (int) Scalars.clamp(Math.sqrt(MAX_ASPECT * cards * rowHeight() / cardWidth()), 1, cards);
    }

    int cardLeft(int card) {
        return MARGIN + card % columns() * (cardWidth() + CARD_GAP);
    }

    int cardTop(int card) {
        return MARGIN + HEADING + card / columns() * rowHeight();
    }

    int panelLeft(int card, int slot) {
        return cardLeft(card) + slot * (slotWidth() + PANEL_GAP);
    }

    int panelTop(int card) {
        return cardTop(card) + TITLE;
    }

    FrameSize size() {
        int width = cardLeft(columns() - 1) + cardWidth() + MARGIN;
        int height = cardTop(cards - 1) + rowHeight() - ROW_GAP + MARGIN;
        if (Math.max(width, height) > FrameSize.MAX_SIDE || (long) width * height > FrameSize.MAX_PIXELS) {
            throw new BadInputException("The storyboard would be " + width + "x" + height
                    + " pixels, which is too large. Give a smaller --size, fewer --panels, or one --shot.");
        }
        return new FrameSize(width, height);
    }
}
