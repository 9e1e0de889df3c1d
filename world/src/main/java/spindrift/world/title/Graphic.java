package spindrift.world.title;

import java.util.Optional;
import spindrift.engine.math.Rgb;
import spindrift.engine.text.Align;

/** What a card shows. Its size is a share of the picture, so it looks the same at any resolution. */
public sealed interface Graphic {
    /** The digest of the user's file that it needs. */
    Optional<String> needs();

    /**
     * One or more lines.
     *
     * @param size the font's, as a share of the picture's shorter side
     * @param colour display-encoded
     */
    record Text(
            String text, Typeface typeface, double size, Align align, double trackingEm, double leadingEm, Rgb colour)
            implements Graphic {
        @Override
        public Optional<String> needs() {
            return typeface instanceof Typeface.Given given ? Optional.of(given.file()) : Optional.empty();
        }
    }

    /**
     * A PNG picture.
     *
     * @param file its digest
     * @param width as a share of the picture's
     */
    record Logo(String file, double width) implements Graphic {
        @Override
        public Optional<String> needs() {
            return Optional.of(file);
        }
    }
}
