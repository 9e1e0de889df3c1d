package spindrift.sky.lightning;

import spindrift.engine.math.Vec2;

/**
 * A bolt that is lit at this instant. It comes from the cloud that stood nearest its target when it struck, so it
 * carries that moment's sky and holds still while the clouds drift on.
 *
 * @param seed picks the channel's shape
 * @param targetM where it meets the sea, from the scene's origin
 * @param cloudCover the cover when it struck
 * @param windRunM the wind's run on the sky clock when it struck
 * @param strength from 0 to 1, the peak
 */
public record Bolt(long seed, Vec2 targetM, double cloudCover, Vec2 windRunM, double strength) {}
