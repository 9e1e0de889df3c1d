package spindrift.core.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;

/** Converts I/O exceptions to errors with messages for the user. */
public final class FileFaults {
    /** Matches errors that are caused by the path itself, so that a retry or another machine would not help. */
    private static final Pattern BAD_PATH =
            Pattern.compile("Not a directory|Is a directory|File name too long|Read-only file system|symbolic links");

    private FileFaults() {}

    /** Runs code that reads a file, and throws any I/O error as {@link #reading} words it. */
    public static <T> T read(Path file, IOSupplier<T> reader) {
        try {
            return reader.get();
        } catch (IOException e) {
            throw reading(file, e);
        }
    }

    /** Runs code that writes or deletes a file, and throws any I/O error as {@link #writing} words it. */
    public static void write(Path file, IORunnable writer) {
        try {
            writer.run();
        } catch (IOException e) {
            throw writing(file, e);
        }
    }

    public static void delete(Path file) {
        write(file, () -> Files.deleteIfExists(file));
    }

    public static RuntimeException writing(Path file, IOException fault) {
        String sentence = "Cannot write " + file + ": " + reason(fault) + ".";
        boolean badPath = fault instanceof AccessDeniedException
                || fault instanceof FileAlreadyExistsException
                || fault instanceof NoSuchFileException
                || BAD_PATH.matcher(reason(fault)).find();
        return badPath ? new BadInputException(sentence + " Choose another place.", fault) : diskFault(sentence, fault);
    }

    static BadInputException notAFile(Path file) {
        return new BadInputException("Cannot write " + file + ": it is a folder or a device. Choose another name.");
    }

    public static MachineException diskFault(String sentence, Throwable cause) {
        return new MachineException(sentence + " Free some space, or write to another disk.", cause);
    }

    public static BadInputException reading(Path file, IOException fault) {
        return new BadInputException("Cannot read " + file + ": " + reason(fault) + ". Check the path.", fault);
    }

    private static String reason(IOException fault) {
        if (fault instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (fault instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (fault instanceof FileAlreadyExistsException clash) {
            return clash.getFile() + " is a file, not a folder";
        }
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return reason == null ? fault.getClass().getSimpleName() : reason;
    }
}
