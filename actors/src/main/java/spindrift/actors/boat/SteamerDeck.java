package spindrift.actors.boat;

/** The steamer's deck plan. */
public final class SteamerDeck {
    public static final DeckPlan PLAN = new PlainDeck(Hull.STEAMER, 1.55, 2.4);

    private SteamerDeck() {}
}
