package spindrift.script.words;

import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.engine.error.BadInputException;
import spindrift.script.value.Spelling;

/** The sentences for a word that is misspelt, misplaced or misread by Groovy. */
public final class Slips {
    private Slips() {}

    public static boolean isWord(String name) {
        return !Vocabulary.homesOf(name).isEmpty();
    }

    /** For a word that Groovy took for a variable, because a bracket, a minus sign or nothing followed it. */
    public static String misread(String word) {
        return "Groovy reads '" + word + "' as a variable here: '" + word + " [...]' is a subscript and '" + word
                + " -1' a subtraction. Put its values in parentheses, or write it like: "
                + Vocabulary.homesOf(word).get(0).usage(word);
    }

    static BadInputException assigned(String word, Vocabulary open) {
        return new BadInputException("'" + word + "' takes no equals sign. Write it like: " + open.usage(word));
    }

    static BadInputException misplaced(String word, Vocabulary open) {
        String homes = Vocabulary.homesOf(word).stream().map(Vocabulary::where).collect(Collectors.joining(" or "));
        return new BadInputException(
                "'" + word + "' cannot be said " + open.where() + ". Move it: it belongs " + homes + ".");
    }

    static BadInputException unknownWord(String name, Vocabulary open, Collection<String> helpers) {
        if (isWord(name)) {
            return open == Vocabulary.TOP && open.has(name) ? open.misuse(name) : misplacedOrMisused(name, open);
        }
        if (helpers.contains(name)) {
            return new BadInputException(
                    "The helper '" + name + "' does not take these arguments. See its definition.");
        }
        return new BadInputException("'" + name + "' is not a word " + open.where() + "." + nearest(name, open, helpers)
                + " The words here are " + String.join(", ", open.words()) + ".");
    }

    static BadInputException unknownVariable(String name, Vocabulary open, Collection<String> variables) {
        if (isWord(name)) {
            return new BadInputException(misread(name));
        }
        return new BadInputException("'" + name + "' is not defined." + nearest(name, open, variables)
                + " Text needs quotes, and a variable made with 'def' is not seen by helpers or other files.");
    }

    private static BadInputException misplacedOrMisused(String word, Vocabulary open) {
        return ShotScript.ANYWHERE.contains(word) ? Vocabulary.TOP.misuse(word) : misplaced(word, open);
    }

    private static String nearest(String name, Vocabulary open, Collection<String> own) {
        return Spelling.suggestion(
                name,
                Stream.of(open.words(), ShotScript.ANYWHERE, own)
                        .flatMap(Collection::stream)
                        .toList());
    }
}
