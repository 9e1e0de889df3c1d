package spindrift.actors.gltf;

/** An error in a glTF file. The message completes a sentence that starts with the file's name, and gives the fix. */
final class GltfException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GltfException(String message) {
        super(message);
    }

    GltfException(String message, Throwable cause) {
        super(message, cause);
    }

    static GltfException damaged(String how) {
        return new GltfException("is damaged: " + how + ". Export it again.");
    }
}
