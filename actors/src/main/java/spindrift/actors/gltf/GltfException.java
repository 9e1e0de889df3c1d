package spindrift.actors.gltf;

/** An error in a glTF file. The message completes a sentence that starts with the file's name, and gives the fix. */
sealed class GltfException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** An error in the data that a file holds, as opposed to a file that is missing, cut short or over a limit. */
    static final class DamagedDataException extends GltfException {
        private static final long serialVersionUID = 1;

        private DamagedDataException(String how) {
            super("is damaged: " + how + ". Export it again.");
        }
    }

    GltfException(String message) {
        super(message);
    }

    GltfException(String message, Throwable cause) {
        super(message, cause);
    }

    static GltfException damaged(String how) {
        return new DamagedDataException(how);
    }
}
