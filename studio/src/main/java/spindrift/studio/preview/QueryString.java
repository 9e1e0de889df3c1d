package spindrift.studio.preview;

import java.util.Arrays;
import java.util.Optional;
import spindrift.core.error.BadInputException;

/** A URL's query string. The page sends only numbers and plain words, so nothing in it is escaped. */
record QueryString(String text) {
    Optional<String> value(String name) {
        return Arrays.stream(text.split("&", -1))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .findFirst();
    }

    long wholeNumber(String name) {
        return value(name)
                .filter(digits -> digits.matches("\\d{1,15}"))
                .map(Long::parseLong)
                .orElseThrow(() -> new BadInputException("The request needs '" + name + "', as a whole number."));
    }

    long frameIn(PreviewFilm loaded) {
        long frame = wholeNumber("frame");
        if (frame < loaded.first() || frame > loaded.last()) {
            throw new BadInputException(
                    "The frames are " + loaded.first() + "-" + loaded.last() + ", not " + frame + ".");
        }
        return frame;
    }
}
