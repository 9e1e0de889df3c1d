package spindrift.world.title;

/**
 * A graphic in its place.
 *
 * @param shadow the strength of the soft shade that parts it from a bright picture, from 0 to 1
 * @param plate the opacity of a black rectangle behind it
 */
public record Card(Graphic graphic, Placement placement, double shadow, double plate) {}
