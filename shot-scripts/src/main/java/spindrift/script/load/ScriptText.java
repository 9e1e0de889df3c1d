package spindrift.script.load;

import groovyjarjarantlr4.v4.runtime.CharStreams;
import groovyjarjarantlr4.v4.runtime.LexerNoViableAltException;
import groovyjarjarantlr4.v4.runtime.Token;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.BitSet;
import org.apache.groovy.parser.antlr4.GroovyLangLexer;
import org.apache.groovy.parser.antlr4.GroovySyntaxError;
import spindrift.core.error.BadInputException;
import spindrift.core.file.TextFile;

/** Reads a script's text, whatever its encoding and line endings. */
final class ScriptText {
    private static final int MAX_BYTES = 4 << 20;

    private ScriptText() {}

    /** Returns the script's text, with every line ending in a line feed. */
    static String read(Path file) {
        String text = textOf(file).replace("\r\n", "\n").replace('\r', '\n');
        if (text.indexOf(0) >= 0 || text.indexOf(TextFile.UNREADABLE) >= 0) {
            requireReadableCode(text, file);
        }
        return text;
    }

    private static String textOf(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("'" + file + "' is a folder. Give a script file, such as shot.groovy.");
        }
        try {
            String tooLarge = "A script is at most 4 MiB. Keep bulk data in a file that the script reads.";
            return TextFile.read(file, MAX_BYTES).orElseThrow(() -> new BadInputException(tooLarge, file, 0, null));
        } catch (NoSuchFileException e) {
            throw new BadInputException("There is no script at '" + file + "'. Check the path.", e);
        } catch (AccessDeniedException e) {
            throw new BadInputException("The script '" + file + "' may not be read. Check its permissions.", e);
        } catch (IOException e) {
            throw new BadInputException("The script '" + file + "' cannot be read: " + e.getMessage(), e);
        }
    }

    /** Rejects undecodable characters outside comments, since they would corrupt a title, a name or a path. */
    private static void requireReadableCode(String text, Path file) {
        int[] characters = text.codePoints().toArray();
        BitSet inComment = commentsOf(text);
        int line = 1;
        for (int index = 0; index < characters.length; index++) {
            if (characters[index] == 0 || (characters[index] == TextFile.UNREADABLE && !inComment.get(index))) {
                throw new BadInputException("This is not UTF-8 text. Save the script as UTF-8.", file, line, null);
            }
            line += characters[index] == '\n' ? 1 : 0;
        }
    }

    /** Marks each code point that is in a comment, as far as Groovy can split the text into tokens. */
    private static BitSet commentsOf(String text) {
        BitSet inComment = new BitSet();
        GroovyLangLexer lexer = new GroovyLangLexer(CharStreams.fromString(text));
        lexer.removeErrorListeners();
        try {
            for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
                // Groovy's lexer gives comments the token type of a line break.
                if (token.getType() == GroovyLangLexer.NL) {
                    inComment.set(token.getStartIndex(), token.getStopIndex() + 1);
                }
            }
            return inComment;
        } catch (GroovySyntaxError | LexerNoViableAltException e) {
            return inComment;
        }
    }
}
