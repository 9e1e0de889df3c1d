package spindrift.actors.state;

/** The trade of a member of a crew. */
public enum Trade {
    CAPTAIN,
    HELMSMAN,
    GUNNER,
    CARPENTER,
    SURGEON,
    DECKHAND
}
