package spindrift.games.take;

/** How a game is run. */
public enum EngineKind {
    WEB,
    GODOT,
    /** A program that speaks the protocol itself. */
    COMMAND
}
