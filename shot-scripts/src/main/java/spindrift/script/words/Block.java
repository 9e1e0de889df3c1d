package spindrift.script.words;

import java.util.HashSet;
import java.util.Set;
import spindrift.core.error.BadInputException;

/** The receiver of the script words between one pair of braces. */
public abstract class Block {
    private final Set<String> usedWords = new HashSet<>();

    Block() {}

    /** Runs a word that an entity type declares, and that is therefore no {@link Word} method of this block. */
    void invokeDeclared(String word, Object[] arguments) {
        throw new IllegalStateException("This block has no entity word " + word);
    }

    /** Returns the words that have been said, of those that may be said only once. */
    final Set<String> onceOnlyWords() {
        return Set.copyOf(usedWords);
    }

    /** Rejects a second use of a word, which would silently override the first. */
    final void once(String word) {
        if (!usedWords.add(word)) {
            throw new BadInputException("'" + word + "' is said twice in this block. Remove one.");
        }
    }
}
