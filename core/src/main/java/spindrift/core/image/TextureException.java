package spindrift.core.image;

/** An error in a texture. The message completes a sentence that starts with its model's name, and gives the fix. */
public final class TextureException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TextureException(String message) {
        super(message);
    }

    TextureException(String message, Throwable cause) {
        super(message, cause);
    }
}
