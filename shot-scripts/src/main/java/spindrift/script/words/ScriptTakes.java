package spindrift.script.words;

import java.util.Map;
import spindrift.core.frame.FrameSize;
import spindrift.games.take.Take;

/** A script's takes of games, by the name of their scene or shot, and its film's size. */
public record ScriptTakes(Map<String, Take> byName, FrameSize size) {}
