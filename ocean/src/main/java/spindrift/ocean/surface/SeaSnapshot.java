package spindrift.ocean.surface;

import spindrift.core.digest.HashTag;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.spectrum.SeaState;

/**
 * The sea at one instant, with the history that its foam needs.
 *
 * @param prevailingFromDeg the bearing that ripples and foam streaks line up with. It is constant through a scene,
 *     because rotating a world-anchored pattern would sweep it past the camera.
 */
@HashTag("Sea")
public record SeaSnapshot(SeaState state, double prevailingFromDeg, FoamTimeline foam) {}
