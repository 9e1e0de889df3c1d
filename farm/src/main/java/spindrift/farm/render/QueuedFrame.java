package spindrift.farm.render;

import spindrift.farm.artifact.PixelSummary;
import spindrift.farm.artifact.RenderTask;

/** What a sink needs to know of a frame that is on its way to it. */
record QueuedFrame(RenderTask task, RenderTask.FrameStep step, PixelSummary pixels) {}
