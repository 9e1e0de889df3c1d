package spindrift.terrain.render;

import spindrift.engine.math.Vec2;

/**
 * The wind that moves plants.
 *
 * @param runM how far it has carried the air by this action time, which moves its gusts
 */
public record Breeze(Vec2 velocityMps, Vec2 runM, double actionS) {}
