package spindrift.farm.artifact;

import java.util.List;

/**
 * The places in a chunk where stored frames meet frames that are still to be rendered, in a source that may not repeat.
 *
 * @param frames the stored frames that border on new ones, in order
 * @param wholeChunk the tasks that render all of the chunk, if one of those frames does not come out the same again
 */
public record Seams(List<FinishedFrame> frames, List<RenderTask> wholeChunk) {}
