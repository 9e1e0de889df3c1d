package spindrift.cli.voyage;

import com.google.common.base.Preconditions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.apache.commons.io.IOUtils;
import spindrift.actors.state.PlayerInput;
import spindrift.actors.state.PlayerInputs;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.Cancellation;

/**
 * Exchanges each tick's inputs with other processes, over loopback. One process is the host, which collects everyone's
 * inputs and sends them on. No state is sent: each process simulates the whole scene.
 */
final class LockstepSession implements PlayerInputs, AutoCloseable {
    private static final String BEFORE_START = "before the start";
    private static final Duration RETRY = Duration.ofMillis(100);

    /** A connection, and the ships whose inputs may come over it. */
    private record RemotePlayer(LockstepPeer peer, List<Integer> ships) {}

    private final LocalPlayers local;
    private final LockstepMessage.JoinRequest own;
    private final Duration timeout;
    private final List<LockstepPeer> connections = new ArrayList<>();
    private final List<RemotePlayer> remotes = new ArrayList<>();
    private boolean hosting;
    private LockstepMessage.TickInputs latest = new LockstepMessage.TickInputs(0, List.of());

    /** Creates a session that is not yet connected. {@code scene} is the hash of the scene and the seed. */
    LockstepSession(LocalPlayers local, String scene, long lastTick, Duration timeout) {
        this.local = local;
        this.timeout = timeout;
        own = new LockstepMessage.JoinRequest(LockstepMessage.PROTOCOL, scene, lastTick, local.ids());
    }

    /** Waits until a number of other processes have joined. {@code onListening} gets the port, since 0 is any free one. */
    void host(int port, int others, IntConsumer onListening) {
        hosting = true;
        List<Integer> played = new ArrayList<>(own.ships());
        try (ServerSocket server = ServerSocketChannel.open().socket()) {
            server.bind(addressOf(port));
            server.setSoTimeout(LockstepPeer.millisOf(timeout));
            onListening.accept(server.getLocalPort());
            while (remotes.size() < others) {
                LockstepPeer peer = new LockstepPeer(server.accept(), "A process that joined", timeout);
                connections.add(peer);
                admit(peer, played);
            }
        } catch (SocketTimeoutException e) {
            throw new MachineException(
                    "Only " + (remotes.size() + 1) + " of " + (others + 1) + " players had come after "
                            + timeout.toSeconds() + " s. Start the others with --join, or raise --timeout.",
                    e);
        } catch (IOException e) {
            Cancellation.check();
            throw new MachineException(
                    "Cannot listen on port " + port + " (" + e.getMessage() + "). Choose another.", e);
        }
        connections.forEach(peer -> peer.send(new LockstepMessage.MatchStart(played), BEFORE_START));
    }

    private void admit(LockstepPeer peer, List<Integer> played) {
        LockstepMessage.JoinRequest other = peer.receive(LockstepMessage.JoinRequest.class, BEFORE_START);
        if (other.protocol() != own.protocol()) {
            throw new BadInputException("The players have lockstep protocols " + own.protocol() + " and "
                    + other.protocol() + ". Use one version of Spindrift.");
        }
        if (!other.scene().equals(own.scene())) {
            throw new BadInputException("The players' scenes differ. Give every process the same script, -p flags and"
                    + " --shot, and give a player's inputs with --play, not with 'replay'.");
        }
        if (other.lastTick() != own.lastTick()) {
            throw new BadInputException("The players' matches end at ticks " + own.lastTick() + " and "
                    + other.lastTick() + ". Give every process the same --for.");
        }
        if (other.ships().isEmpty() || !other.ships().stream().allMatch(local::canPlay)) {
            throw peer.fault("asked to play no ship, or one that cannot be played.");
        }
        for (int id : other.ships()) {
            if (played.contains(id)) {
                throw new BadInputException(
                        "Two players have the ship " + local.namesOf(List.of(id)) + ". Give each its own with --play.");
            }
            played.add(id);
        }
        peer.rename("The player of " + local.namesOf(other.ships()));
        remotes.add(new RemotePlayer(peer, other.ships()));
    }

    /** Connects to the host, which may not be listening yet, and waits for the start. */
    void join(int port) {
        LockstepPeer host = connect(port);
        connections.add(host);
        host.send(own, BEFORE_START);
        List<Integer> played =
                host.receive(LockstepMessage.MatchStart.class, BEFORE_START).ships();
        if (!played.stream().allMatch(local::canPlay)) {
            throw host.fault("started a match with a ship that cannot be played.");
        }
        remotes.add(new RemotePlayer(host, played));
    }

    private LockstepPeer connect(int port) {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (true) {
            try {
                // The host may wait a whole timeout for another player, and must have time left to say so.
                return new LockstepPeer(
                        SocketChannel.open(addressOf(port)).socket(), "The host", timeout.plusSeconds(1));
            } catch (IOException e) {
                Cancellation.check();
                if (System.nanoTime() - deadline > 0) {
                    throw new MachineException(
                            "No host listened on port " + port + " within " + timeout.toSeconds()
                                    + " s. Start one with --listen " + port + ", or raise --timeout.",
                            e);
                }
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    private static InetSocketAddress addressOf(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** Waits until every player's inputs for the tick have come. Ticks must be asked for in order. */
    @Override
    public Optional<PlayerInput> at(long tick, int id) {
        if (tick == latest.tick() + 1) {
            latest = exchange(tick);
        }
        Preconditions.checkState(tick == latest.tick(), "Tick %s follows tick %s", tick, latest.tick());
        return latest.inputs().stream()
                .filter(input -> input.ship() == id)
                .map(LockstepMessage.ShipInput::controls)
                .findFirst();
    }

    private LockstepMessage.TickInputs exchange(long tick) {
        String when = "at tick " + tick;
        List<LockstepMessage.ShipInput> inputs = new ArrayList<>();
        for (int id : own.ships()) {
            local.at(tick, id).ifPresent(controls -> inputs.add(new LockstepMessage.ShipInput(id, controls)));
        }
        if (!hosting) {
            RemotePlayer host = remotes.get(0);
            host.peer.send(new LockstepMessage.TickInputs(tick, inputs), when);
            LockstepMessage.TickInputs all = receive(host, tick);
            if (!all.inputs().containsAll(inputs)) {
                throw host.peer.fault("did not pass on this player's inputs " + when + ".");
            }
            return all;
        }
        remotes.forEach(remote -> inputs.addAll(receive(remote, tick).inputs()));
        LockstepMessage.TickInputs all = new LockstepMessage.TickInputs(tick, inputs);
        connections.forEach(peer -> peer.send(all, when));
        return all;
    }

    private LockstepMessage.TickInputs receive(RemotePlayer remote, long tick) {
        String when = "at tick " + tick;
        LockstepMessage.TickInputs message = remote.peer.receive(LockstepMessage.TickInputs.class, when);
        if (message.tick() != tick) {
            throw remote.peer.fault("sent the inputs of tick " + message.tick() + " " + when + ".");
        }
        Set<Integer> expected = new HashSet<>(remote.ships);
        for (LockstepMessage.ShipInput input : message.inputs()) {
            if (!expected.remove(input.ship())) {
                throw remote.peer.fault(
                        "sent inputs " + when + " for a ship that it does not play, or sent them twice.");
            }
            local.faultOf(input.ship(), input.controls()).ifPresent(fault -> {
                throw remote.peer.fault("sent, " + when + ", " + fault);
            });
        }
        return message;
    }

    /** Tells the other players why the host has given up. */
    void abort(RuntimeException cause) {
        if (hosting) {
            LockstepMessage.MatchStop stop = new LockstepMessage.MatchStop(
                    Objects.requireNonNullElse(cause.getMessage(), "It was interrupted."),
                    cause instanceof BadInputException);
            connections.forEach(peer -> peer.tellStopped(stop));
        }
    }

    @Override
    public void close() {
        connections.forEach(IOUtils::closeQuietly);
    }
}
