package spindrift.script.words;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.script.Spelling;
import spindrift.script.value.Unit;

/** Error messages for a script word that is misspelt, misplaced or misparsed by Groovy. */
final class ScriptDiagnostics {
    private ScriptDiagnostics() {}

    private static boolean isWord(String name) {
        return !Vocabulary.containing(name).isEmpty();
    }

    /** Returns the message for a word that Groovy parsed as a variable. */
    private static String misread(String word) {
        return "Groovy does not read '" + word + "' as a word here. It takes '" + word + " [...]' for a subscript and '"
                + word
                + " -1' for a subtraction, and a missing value, comma or dot has the same effect. Write it like: "
                + Vocabulary.containing(word).get(0).usage(word);
    }

    /** Returns the error for text such as {@code lens 35mm}, which Groovy parses as {@code lens(35).mm}. */
    static BadInputException chained(String word, String next) {
        String advice =
                Unit.words().contains(next) ? "A unit follows a dot, as in 4." + next + "." : "A comma may be missing.";
        return new BadInputException("'" + next + "' cannot follow the value of '" + word + "'. " + advice
                + " Write it like: " + Vocabulary.containing(word).get(0).usage(word));
    }

    static BadInputException assigned(String word, Vocabulary open) {
        return new BadInputException("'" + word + "' takes no equals sign. Write it like: " + open.usage(word));
    }

    static BadInputException notInGames(String word) {
        return new BadInputException(
                "'" + word + "' works only in the built-in world, so it cannot apply to a game. Remove it.");
    }

    static BadInputException misplaced(String word, Vocabulary open) {
        if ((open == Vocabulary.TAKE || open == Vocabulary.GAME_SHOT) && Vocabulary.SCENE.has(word)) {
            return notInGames(word);
        }
        String blocks =
                Vocabulary.containing(word).stream().map(Vocabulary::where).collect(Collectors.joining(" or "));
        return new BadInputException(
                "'" + word + "' cannot be said " + open.where() + ". Move it: it belongs " + blocks + ".");
    }

    static BadInputException unknownWord(String name, Vocabulary open, Collection<String> helpers) {
        if (isWord(name)) {
            return open.has(name) || ShotScript.ANYWHERE.contains(name)
                    ? Vocabulary.TOP.misuse(name)
                    : misplaced(name, open);
        }
        if (helpers.contains(name)) {
            return new BadInputException(
                    "The helper '" + name + "' does not take these arguments. See its definition.");
        }
        return new BadInputException("'" + name + "' is not a word " + open.where() + "." + nearest(name, open, helpers)
                + " The words here are " + String.join(", ", open.words()) + ".");
    }

    static BadInputException unknownVariable(String name, Vocabulary open, Collection<String> variables) {
        List<String> words = open.wordsTaking(name);
        if (!words.isEmpty() && !open.has(name)) {
            return new BadInputException(
                    "'" + name + "' is not defined. As an argument it needs a colon. Write it like: "
                            + words.stream().map(open::usage).collect(Collectors.joining("  or  ")));
        }
        if (isWord(name)) {
            return new BadInputException(misread(name));
        }
        return new BadInputException("'" + name + "' is not defined." + nearest(name, open, variables)
                + " Text needs quotes, and a variable made with 'def' is not seen by helpers or other files.");
    }

    private static String nearest(String name, Vocabulary open, Collection<String> own) {
        Stream<Collection<String>> known = Stream.of(open.words(), ShotScript.ANYWHERE, own);
        return Spelling.suggestion(name, known.flatMap(Collection::stream).toList());
    }
}
