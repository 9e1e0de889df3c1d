package spindrift.script.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import spindrift.engine.error.BadInputException;

/** Reads a script as any editor saves it. */
final class ScriptText {
    private static final int MAX_BYTES = 4 << 20;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private ScriptText() {}

    /** The text with no byte-order mark, and with every line ending in a line feed. */
    static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("'" + file + "' is a folder. Give a script file, such as shot.groovy.");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(
                        "A script is at most 4 MiB. Keep bulk data in a file that the script reads.", file, 0, null);
            }
            return decode(bytes, file);
        } catch (NoSuchFileException e) {
            throw new BadInputException("There is no script at '" + file + "'. Check the path.", e);
        } catch (AccessDeniedException e) {
            throw new BadInputException("The script '" + file + "' may not be read. Check its permissions.", e);
        } catch (IOException e) {
            throw new BadInputException("The script '" + file + "' cannot be read: " + e.getMessage(), e);
        }
    }

    static String decode(byte[] bytes, Path file) {
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        boolean damaged = charsetOf(bytes)
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), decoded, true)
                .isError();
        String text = decoded.flip().toString().replace("\r\n", "\n").replace('\r', '\n');
        int stop = text.indexOf(0);
        if (damaged || stop >= 0) {
            String sound = stop >= 0 ? text.substring(0, stop) : text;
            int line = (int) sound.chars().filter(letter -> letter == '\n').count() + 1;
            throw new BadInputException("This is not UTF-8 text. Save the script as UTF-8.", file, line, null);
        }
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    private static Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        return switch (mark) {
            case 0xFEFF -> StandardCharsets.UTF_16BE;
            case 0xFFFE -> StandardCharsets.UTF_16LE;
            default -> StandardCharsets.UTF_8;
        };
    }
}
