package spindrift.world.chart;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.asset.Asset;
import spindrift.core.cache.Caches;
import spindrift.core.text.Align;
import spindrift.core.text.BundledFont;
import spindrift.titles.text.Font;
import spindrift.titles.text.TextLayout;

/** A text that a chart shows. */
public record ChartText(String text) {
    private static final double LEADING_EM = 1.08;
    private static final Function<Asset, Font> FONTS = Caches.memoize(8, file -> Font.of(file.bytes(), "of a chart"));

    /**
     * Lays the text out in a face. Characters that the face lacks come from the font files, and then from DejaVu.
     *
     * @param trackingEm the space added between letters
     */
    public TextLayout layOut(BundledFont face, List<Asset> fonts, double trackingEm) {
        List<Font> all = Stream.of(
                        Stream.of(Font.of(face)), fonts.stream().map(FONTS), Stream.of(Font.of(BundledFont.SERIF)))
                .flatMap(Function.identity())
                .toList();
        return TextLayout.ofTitle(text, all, Align.CENTRE, trackingEm, LEADING_EM);
    }

    /** Returns the text broken at spaces into lines of about equal length, and about {@code longest} characters. */
    public ChartText wrapped(int longest) {
        int lines = (text.length() + longest - 1) / longest;
        StringBuilder broken = new StringBuilder(text);
        for (int line = 1; line < lines && !text.contains("\n"); line++) {
            int ideal = line * text.length() / lines;
            IntStream.range(0, text.length())
                    .filter(index -> text.charAt(index) == ' ')
                    .boxed()
                    .min(Comparator.comparingInt(index -> Math.abs(index - ideal)))
                    .ifPresent(index -> broken.setCharAt(index, '\n'));
        }
        return new ChartText(broken.toString());
    }

    /** Returns a script's name with its hyphens and underscores as spaces, and each word's first letter a capital. */
    public static ChartText ofName(String name) {
        return new ChartText(Pattern.compile("(?:^|[-_ ]+)(.)")
                .matcher(name)
                .replaceAll(word -> Matcher.quoteReplacement((word.start(1) == 0 ? "" : " ")
                        + Character.toString(Character.toTitleCase(word.group(1).codePointAt(0))))));
    }
}
