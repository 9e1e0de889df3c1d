package spindrift.studio.preview;

import java.util.Arrays;
import java.util.Optional;
import spindrift.engine.error.BadInputException;

/** A URL's query string. The page sends only numbers and plain words, so nothing in it is escaped. */
record Query(String text) {
    Optional<String> value(String name) {
        return Arrays.stream(text.split("&", -1))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .findFirst();
    }

    long whole(String name) {
        return value(name)
                .filter(digits -> digits.matches("\\d{1,15}"))
                .map(Long::parseLong)
                .orElseThrow(() -> new BadInputException("The request needs '" + name + "', as a whole number."));
    }

    long frameIn(Cut cut) {
        long frame = whole("frame");
        if (frame < cut.first() || frame > cut.last()) {
            throw new BadInputException("The frames are " + cut.first() + "-" + cut.last() + ", not " + frame + ".");
        }
        return frame;
    }
}
