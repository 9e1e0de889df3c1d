package spindrift.actors.effect;

/** The values of an effect's {@code kind:}. */
public enum EffectKind {
    SMOKE,
    STEAM,
    FIRE,
    /** A gun's muzzle flash, with its smoke. */
    FLASH,
    EXPLOSION,
    SPARKS,
    SPLASH;

    /** Returns whether it happens once, at its start, and does not run until its end. */
    public boolean isBurst() {
        return this == FLASH || this == EXPLOSION || this == SPLASH;
    }
}
