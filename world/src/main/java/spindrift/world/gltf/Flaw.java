package spindrift.world.gltf;

/** An error in a glTF file. The message completes a sentence that starts with the file's name, and gives the fix. */
final class Flaw extends RuntimeException {
    private static final long serialVersionUID = 1;

    Flaw(String fault) {
        super(fault);
    }

    Flaw(String fault, Throwable cause) {
        super(fault, cause);
    }

    static Flaw damage(String how) {
        return new Flaw("is damaged: " + how + ". Export it again.");
    }
}
