package spindrift.world.chart;

import spindrift.core.digest.HashTag;
import spindrift.engine.draw.DrawItem;

/** A chart at one instant, with the fractions of the track and of the course that are drawn. */
@HashTag("Chart")
public record ChartItem(ChartSheet sheet, double track, double course) implements DrawItem {}
