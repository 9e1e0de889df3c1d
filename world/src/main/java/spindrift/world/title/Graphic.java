package spindrift.world.title;

import java.util.Optional;
import spindrift.engine.math.Rgb;
import spindrift.engine.text.Align;

/** The text or logo of a title card. Sizes are fractions of the image, so it looks the same at any resolution. */
public sealed interface Graphic {
    /** Returns the digest of the font or image file that it needs, if any. */
    Optional<String> needs();

    /**
     * One or more lines of text.
     *
     * @param size the font size, as a fraction of the image's shorter side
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
     * A PNG image.
     *
     * @param file its digest
     * @param width as a fraction of the frame's width
     */
    record Logo(String file, double width) implements Graphic {
        @Override
        public Optional<String> needs() {
            return Optional.of(file);
        }
    }
}
