package spindrift.golden.pairs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import spindrift.encoder.image.PictureReader;

/** The kinds of input that {@code compare} takes. */
public enum MediaKind {
    IMAGE,
    VIDEO,
    FOLDER;

    private static final Pattern VIDEO_NAME =
            Pattern.compile("(?is).*\\.(mp4|m4v|mov|mkv|webm|avi|gif|apng|mxf|ogv|wmv|flv|mpg|mpeg|m2ts|y4m)");

    /** Returns a path's kind. Any file that is not a video is taken for an image, so that the reader can say what it is. */
    public static MediaKind of(Path path) {
        if (Files.isDirectory(path)) {
            return FOLDER;
        }
        boolean video = VIDEO_NAME.matcher(path.toString()).matches()
                || (PictureReader.isPng(path) && PictureReader.isAnimated(path));
        return video ? VIDEO : IMAGE;
    }

    static boolean isMediaName(String name) {
        return PictureReader.isImageName(name) || VIDEO_NAME.matcher(name).matches();
    }
}
