package spindrift.games.session;

import spindrift.core.device.Device;
import spindrift.games.process.GameProcesses;
import spindrift.games.protocol.StartMessage;
import spindrift.games.take.Game;

/** All that an engine needs to start one run. Replies and failures go to the inbox. */
public record LaunchContext(
        Game game, StartMessage start, Device device, GameHost host, GameProcesses processes, Inbox inbox) {}
