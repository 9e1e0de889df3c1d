package spindrift.actors.battle;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;
import spindrift.engine.draw.DrawItem;

/**
 * A shot hole at one instant. It is projected onto whatever surface lies in its box, so it cannot float in the air.
 *
 * @param pose its world pose. Up is the surface's normal, and forward runs along the planks
 * @param radiusM half the height of its opening
 * @param reachM how far to either side of its position a surface takes it
 * @param planked whether it is torn in wood, and not in iron plates
 * @param variety a fixed random number from 0 to 1
 * @param waterM the height of the sea beside it
 */
@HashTag("HoleDecal")
public record HoleDecal(Pose pose, double radiusM, double reachM, boolean planked, double variety, double waterM)
        implements DrawItem {}
