package spindrift.cli.voyage;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import spindrift.actors.state.PlayerInput;

/** One line of JSON that two processes in lockstep exchange. A ship is given by its index in the scene. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = LockstepMessage.JoinRequest.class, name = "join"),
    @JsonSubTypes.Type(value = LockstepMessage.MatchStart.class, name = "start"),
    @JsonSubTypes.Type(value = LockstepMessage.TickInputs.class, name = "inputs"),
    @JsonSubTypes.Type(value = LockstepMessage.MatchStop.class, name = "stop")
})
sealed interface LockstepMessage {
    int PROTOCOL = 1;

    /**
     * What a process is about to simulate, and the ships that it plays.
     *
     * @param scene the hash of the scene and the seed
     */
    record JoinRequest(int protocol, String scene, long lastTick, List<Integer> ships) implements LockstepMessage {
        public JoinRequest {
            ships = List.copyOf(ships);
        }
    }

    /** The host's answer once everyone has joined, with all the ships that are played. */
    record MatchStart(List<Integer> ships) implements LockstepMessage {
        public MatchStart {
            ships = List.copyOf(ships);
        }
    }

    /** The controls that lead to a tick: a player's own on the way to the host, and everyone's on the way back. */
    record TickInputs(long tick, List<ShipInput> inputs) implements LockstepMessage {
        public TickInputs {
            inputs = List.copyOf(inputs);
        }
    }

    /** One ship's controls. A ship whose player's log has not begun has none, and keeps to the script. */
    record ShipInput(int ship, PlayerInput controls) {}

    /** Why the host has given up. {@code badInput} says that a command line or a script is at fault. */
    record MatchStop(String reason, boolean badInput) implements LockstepMessage {}
}
