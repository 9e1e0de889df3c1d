package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.asset.Asset;
import spindrift.core.frame.FrameSize;

/**
 * What a take did when it was run once without drawing.
 *
 * @param size the frame size that it ran at
 * @param drawEveryTick whether {@code verify} has found that skipping changes its pixels
 * @param ticks as {@link SurveyLog} stores them
 */
public record Survey(
        @JsonProperty("size") FrameSize size,
        @JsonProperty("drawEveryTick") boolean drawEveryTick,
        @JsonProperty("ticks") Asset ticks) {}
