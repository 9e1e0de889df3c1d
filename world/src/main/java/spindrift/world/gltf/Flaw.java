package spindrift.world.gltf;

/** What is wrong with a model, and the cure, as the rest of a sentence that starts with the model's name. */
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
