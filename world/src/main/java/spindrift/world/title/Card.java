package spindrift.world.title;

/**
 * A title or logo with its placement and background.
 *
 * @param shadow the strength of its drop shadow, from 0 to 1
 * @param plate the opacity of a black rectangle behind it
 */
public record Card(Graphic graphic, Placement placement, double shadow, double plate) {}
