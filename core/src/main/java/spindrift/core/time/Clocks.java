package spindrift.core.time;

import spindrift.core.digest.HashTag;

/**
 * The world's two clocks, in seconds from midnight of day 0.
 *
 * @param actionS drives waves, foam and actors
 * @param skyS drives sun, clouds and weather
 */
@HashTag("Clocks")
public record Clocks(double actionS, double skyS) {}
