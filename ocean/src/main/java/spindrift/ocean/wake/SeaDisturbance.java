package spindrift.ocean.wake;

import spindrift.engine.draw.DrawItem;

/** A draw item that adds waves and foam to the sea. */
public sealed interface SeaDisturbance extends DrawItem permits Wake, SplashRing {}
