package spindrift.script.words;

import java.util.HashSet;
import java.util.Set;
import spindrift.engine.error.BadInputException;

/** What is being said between one pair of braces. */
public abstract class Block {
    private final Set<String> said = new HashSet<>();

    Block() {}

    /** Refuses a second use of a word, which would silently undo the first. */
    final void once(String word) {
        if (!said.add(word)) {
            throw new BadInputException("'" + word + "' is said twice in this block. Remove one.");
        }
    }
}
