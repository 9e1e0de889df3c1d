package spindrift.world.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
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

    /**
     * Returns the text in lines of about equal length, and about {@code longest} characters. A line ends at a space if
     * one is near, and otherwise between two characters.
     */
    public ChartText wrapped(int longest) {
        List<String> letters = GRAPHEME.matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayList::new));
        int lines = (letters.size() + longest - 1) / longest;
        for (int line = 1; line < lines; line++) {
            int ideal = line * letters.size() / lines;
            int end = IntStream.range(0, letters.size())
                    .filter(index -> letters.get(index).equals(" ") && Math.abs(index - ideal) <= longest / 2)
                    .boxed()
                    .min(Comparator.comparingInt(index -> Math.abs(index - ideal)))
                    .orElse(ideal);
            letters.set(end, "\n" + letters.get(end).strip());
        }
        return new ChartText(String.join("", letters));
    }

    /** Returns a script's name with its hyphens and underscores as spaces, and each word's first letter a capital. */
    public static ChartText ofName(String name) {
        return new ChartText(Pattern.compile("(?:^|[-_ ]+)(.)")
                .matcher(name)
                .replaceAll(word -> Matcher.quoteReplacement((word.start(1) == 0 ? "" : " ")
                        + Character.toString(Character.toTitleCase(word.group(1).codePointAt(0))))));
    }
}
