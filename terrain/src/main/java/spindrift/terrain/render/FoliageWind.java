package spindrift.terrain.render;

import spindrift.core.math.Vec2;

/**
 * The wind that moves plants.
 *
 * @param runM how far the air has travelled by this action time, which moves the gusts
 */
public record FoliageWind(Vec2 velocityMps, Vec2 runM, double actionS) {}
