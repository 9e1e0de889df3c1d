package spindrift.cli.voyage;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Option;
import spindrift.actors.state.PlayerInputs;
import spindrift.cli.options.FlagValues;
import spindrift.cli.terminal.Terminal;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;

/** The flags that run a voyage in lockstep with other processes. */
final class LockstepOptions {
    private static final Limit LISTENING_PORT = new Limit("The port of --listen", 0, 65_535, "");
    private static final Limit HOST_PORT = new Limit("The port of --join", 1, 65_535, "");
    private static final Limit PLAYERS = new Limit("--players", 2, 64, "");

    @Option(
            names = "--listen",
            paramLabel = "PORT",
            description = "Host a match in lockstep, on 127.0.0.1. 0 is any free port.")
    Optional<Integer> listen = Optional.empty();

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "The host's number of processes, with itself. Default: 2.")
    Optional<Integer> players = Optional.empty();

    @Option(
            names = "--join",
            paramLabel = "PORT",
            description = "Join the match of the host on this port of 127.0.0.1.")
    Optional<Integer> join = Optional.empty();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long to wait for another player. Default: 60s.")
    Optional<String> timeout = Optional.empty();

    boolean wanted() {
        return listen.isPresent() || join.isPresent();
    }

    /** Rejects flags that are out of range, or that do not go together. */
    void check() {
        if (listen.isPresent() && join.isPresent()) {
            throw new BadInputException("A process either hosts a match or joins one. Remove --listen or --join.");
        }
        if (players.isPresent() && listen.isEmpty()) {
            throw new BadInputException("--players is for the host of a match. Add --listen PORT, or remove it.");
        }
        if (timeout.isPresent() && !wanted()) {
            throw new BadInputException("--timeout is for a match in lockstep. Add --listen or --join, or remove it.");
        }
        listen.ifPresent(LISTENING_PORT::check);
        join.ifPresent(HOST_PORT::check);
        players.ifPresent(PLAYERS::check);
        if (waitingTime().isZero()) {
            throw new BadInputException("--timeout must be at least 1s.");
        }
    }

    private Duration waitingTime() {
        return FlagValues.duration(timeout.orElse("60s"));
    }

    /** Connects to the other players, and runs a simulation that takes everyone's inputs. */
    <T> T play(
            LocalPlayers local, String scene, long lastTick, Terminal terminal, Function<PlayerInputs, T> simulation) {
        try (LockstepSession session = new LockstepSession(local, scene, lastTick, waitingTime())) {
            try {
                listen.ifPresent(port -> session.host(
                        port,
                        players.orElse(2) - 1,
                        bound -> terminal.log("Waiting for players on port " + bound + ".")));
                join.ifPresent(session::join);
                return simulation.apply(session);
            } catch (RuntimeException e) {
                session.abort(e);
                throw e;
            }
        }
    }
}
